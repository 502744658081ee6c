#include "content/aseprite.hpp"
#include "content/describe.hpp"
#include "target.hpp"
#include "view/atlas.hpp"
#include "view/map_painter.hpp"

namespace ember::fuzz {

const std::string_view tiny_map =
    R"(<map orientation="orthogonal" renderorder="right-down" width="8" height="3" tilewidth="16" tileheight="16">
<properties><property name="title" value="Tiny"/></properties>
<tileset firstgid="1" tilewidth="16" tileheight="16" margin="0" spacing="0" objectalignment="bottom">
<tileoffset x="0" y="1"/><image source="tiles.png" trans="ff00ff"/>
<tile id="1"><objectgroup><object x="1" y="2" width="5" height="6" rotation="10"><ellipse/></object>
<object x="3" y="3"><polygon points="0,0 9,1 4,7"/></object></objectgroup></tile>
<tile id="2"><animation><frame tileid="0" duration="50"/><frame tileid="3" duration="20"/></animation></tile></tileset>
<tileset firstgid="5" source="tiles.tsx"/>
<group offsetx="1" opacity="0.5" tintcolor="#80ff80" parallaxx="0.9">
<layer width="8" height="3"><properties><property name="standing" type="bool" value="true"/></properties>
<data encoding="csv">1,1,3,5,1,1,1,2147483650,1,1,1,1,1,1,1,1,1,1,1,1,1,1,536870913,1</data></layer>
<imagelayer repeatx="1" offsety="2.5"><image source="tiles.png"/></imagelayer></group>
<objectgroup><object id="1" type="player" x="24" y="24"/><object id="2" type="gate" x="8" y="8"/>
<object id="3" type="bunny" x="90" y="24"><properties><property name="health.max" type="int" value="20"/></properties></object>
<object id="4" template="thing.tx" x="40" y="40" width="20" height="9" rotation="30"/></objectgroup></map>)";

namespace {

constexpr std::string_view endless_json_map =
    R"({"type": "map", "orientation": "orthogonal", "infinite": true,
"tilewidth": 16, "tileheight": 16, "parallaxoriginx": 3, "backgroundcolor": "#102030",
"tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "tilerendersize": "grid", "fillmode": "preserve-aspect-fit",
"tiles": [{"id": 0, "image": "tiles.png", "x": 1, "y": 1, "width": 8, "height": 9}, {"id": 7, "image": "tiles.png",
"properties": [{"name": "solid", "type": "bool", "value": true}]}]}],
"layers": [{"type": "tilelayer", "chunks": [{"x": -16, "y": 0, "width": 2, "height": 2, "data": [1, 0, 8, 1]}]},
{"type": "tilelayer", "encoding": "base64", "compression": "zlib",
"chunks": [{"x": 0, "y": 0, "width": 1, "height": 1, "data": "eJxjZGBgAAAACAAC"}]},
{"type": "objectgroup", "objects": [{"class": "bunny", "x": 4, "y": 4, "polyline": [{"x": 0, "y": 0}, {"x": 5, "y": 1}],
"properties": [{"name": "health", "type": "class", "value": {"max": 3}}]}, {"gid": 1, "x": 9, "y": 9}]}]})";

constexpr std::string_view trimmed_sheet =
    R"({"frames": [{"frame": {"x": 1, "y": 1, "w": 8, "h": 8}, "duration": 50,
"spriteSourceSize": {"x": 2, "y": 3, "w": 6, "h": 6}, "sourceSize": {"w": 16, "h": 16}},
{"frame": {"x": 9, "y": 1, "w": 8, "h": 8}}], "meta": {"image": "a.png",
"frameTags": [{"name": "hop", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"}]}})";

void paint_corner(const TileMap& map)
{
    Image canvas(48, 48);
    const glm::ivec2 origin(map.canvas.x - 8, map.canvas.y - 8);
    paint_map(canvas, map, {origin, 70, true}, MapLayers::all);
    for (const Prop& prop : visible_props(map, {origin.x, origin.y, canvas.width, canvas.height}, 70))
        paint_prop(canvas, prop, origin);
}

} // namespace

Target maps(const Ground& ground)
{
    const auto read = [&ground](std::string_view input) {
        const Path file = ground.write("levels/fuzz.tmx", input);
        Findings findings;
        Rules rules = ground.rules;
        rules.levels = {
            std::make_shared<const Level>(load_level(ground.library.assets, rules, file, findings))};
        paint_corner(*rules.levels[0]->map);
        refuse_any(findings.errors);
        ground.play(rules, 2);
    };
    return {read,
            {std::string(tiny_map), std::string(endless_json_map),
             read_file(ground.library.assets.levels().at("yard"))}};
}

Target sheets(const Ground& ground)
{
    const auto read = [image = read_file(ground.library.assets.find("sprites/bunny.png"))](
                          std::string_view input) {
        const ReadFile files = [&](const Path& file) { return file == "fuzz" ? std::string(input) : image; };
        BakedSheet baked(std::make_shared<const SpriteSheet>(load_sheet("fuzz", files)));
        for (const Ticks ticks : {0, 7, 100'000}) {
            const SpriteTag& tag = baked.tag(Act::hop);
            baked.length_in_ms(tag);
            baked.stamp(baked.frame_after(tag, ticks), ticks > 0, ticks % 2);
        }
    };
    const auto own = [&](const char* name) { return read_file(ground.library.assets.find(name)); };
    return {read, {std::string(trimmed_sheet), own("sprites/bunny.json"), own("sprites/ember.png")}};
}

} // namespace ember::fuzz
