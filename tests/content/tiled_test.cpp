#include "content/tiled/tiled.hpp"

#include "memory_files.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

using namespace std::string_literals;

/// Line 1 is the map's, line 2 a tileset of four 16x16 tiles, and `body` starts on line 3.
std::string tmx_with(const std::string& body, const std::string& size = R"(width="4" height="3")")
{
    return fmt::format(R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" {}>
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="four.png"/></tileset>
{}</map>)",
                       size, body);
}

/// The same in JSON, two cells by one, with `layers` from line 3.
std::string tmj_with(const std::string& layers)
{
    return R"({"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "width": 2, "height": 1,
"tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "four.png"}], "layers": [
)" + layers +
           "]}";
}

TileMap map_from(const std::string& text, MemoryFiles folder = {})
{
    folder.files["map"] = text;
    folder.files["four.png"] = plain_png(32, 32);
    folder.files["tree.png"] = plain_png(32, 48);
    return load_map("map", folder);
}

std::string csv_layer(const std::string& cells, const std::string& attributes = "",
                      const std::string& inside = "")
{
    return fmt::format(R"(<layer {}>{}<data encoding="csv">{}</data></layer>)", attributes, inside, cells);
}

std::string flag_property(const std::string& name)
{
    return fmt::format(R"(<properties><property name="{}" type="bool" value="true"/></properties>)", name);
}

std::string walls_of(const TileMap& map)
{
    std::string picture;
    for (std::size_t i = 0; i < map.solid.size(); ++i) {
        if (i > 0 && i % map.cells.width == 0) picture += ' ';
        picture += map.solid[i] != 0 ? '#' : '.';
    }
    return picture;
}

void expect_map_refused(const std::string& text, const std::string& place, const std::string& cause,
                        const MemoryFiles& folder = {})
{
    EXPECT_TRUE(is_refused([&] { map_from(text, folder); }, place, cause));
}

TEST(TiledCells, AreTheSameInEveryEncoding)
{
    // Tile 1, then tile 2 flipped horizontally: the bytes 01 00 00 00 02 00 00 80.
    for (const char* data :
         {R"(<data><tile gid="1"/><tile gid="2147483650"/></data>)",
          "<data encoding=\"csv\">\r\n1,\r\n2147483650\r\n</data>",
          R"(<data encoding="base64"> AQAAAAIA AIA= </data>)",
          R"(<data encoding="base64" compression="zlib">eJxjZGBgYGJgaAAAAJgAhA==</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYmBoAABclDnuCAAAAA==</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/QRYQQAAAQAAAAIAAIBw2QS2</data>)"}) {
        const TileMap map =
            map_from(tmx_with(fmt::format("<layer>{}</layer>", data), R"(width="2" height="1")"));
        EXPECT_EQ(map.layers.at(0).grid.at(0, 0), 1U) << data;
        EXPECT_EQ(map.layers.at(0).grid.at(1, 0), 2 | cell_flipped_x) << data;
    }
    const TileMap map =
        map_from("\xef\xbb\xbf" + tmj_with(R"({"type": "tilelayer", "data": [1, 2147483650]})"));
    EXPECT_EQ(map.layers.at(0).grid.at(1, 0), 2 | cell_flipped_x);
}

TEST(TiledCells, OfAnInfiniteMapEndAtTheirBlocks)
{
    const TileMap map = map_from(tmx_with(R"(<layer offsetx="-2.5" offsety="4"><data encoding="csv">
        <chunk x="-17" y="-1" width="1" height="1">1</chunk><chunk x="3" y="2" width="1" height="1">2</chunk>
        <chunk x="900" y="900" width="1" height="1">0</chunk></data></layer>)",
                                          R"(infinite="1")"));
    EXPECT_EQ(map.cells, (Rect{-32, -16, 48, 32}));
    EXPECT_EQ(map.canvas, (Rect{-515, -256, 771, 516}));
    EXPECT_EQ(map.layers.at(0).grid.at(-17, -1), 1U);
}

TEST(TiledLayers, InheritFromTheirGroups)
{
    const TileMap map = map_from(
        tmx_with(R"(<group offsetx="3" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" visible="0">)" +
                 flag_property("standing") +
                 R"(<layer offsetx="4" opacity="0.5" tintcolor="#8080ffff" parallaxx="3"/></group>)"));
    const MapLayer& layer = map.layers.at(0);
    EXPECT_EQ(layer.look.offset.x, 7);
    EXPECT_EQ(layer.look.opacity, 0.25);
    EXPECT_EQ(layer.look.tint, 0x80808000);
    EXPECT_EQ(layer.look.parallax.x, 1.5);
    EXPECT_FALSE(layer.look.visible);
    EXPECT_TRUE(layer.standing);
}

TEST(TiledTilesets, MayBeCollectionsWithGapsAndParts)
{
    const TileMap map = map_from(tmx_with(R"(<tileset firstgid="10">
        <tile id="7" x="8" y="4" width="10" height="20"><image source="tree.png"/></tile>
        <tile id="90000"><image format="png"><data encoding="base64">
          iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGPgEpEDAABoAD1UCKP3AAAAAElFTkSuQmCC
        </data></image></tile>
        </tileset>)" + csv_layer("17,90010"),
                                          R"(width="2" height="1")"));
    EXPECT_EQ(shown_tile(map, map.layers.at(0).grid.at(0, 0), 0).source, (Rect{8, 4, 10, 20}));
    EXPECT_EQ(shown_tile(map, map.layers.at(0).grid.at(1, 0), 0).image->pixels,
              (std::vector<Pixel>{0xff0a141e}));
}

TEST(TiledObjects, HaveTheirTrueCentres)
{
    const TileMap map = map_from(tmx_with(R"(
        <tileset firstgid="5" objectalignment="top"><tileoffset x="2" y="0"/>
          <tile id="0"><image source="tree.png"/></tile></tileset>
        <group offsetx="100"><objectgroup offsety="200">
          <object x="10" y="20"><point/></object>
          <object x="10" y="20" width="8" height="4"/>
          <object x="10" y="20" width="8" height="4" rotation="90"/>
          <object x="10" y="20"><polygon points="0,0 -6,2 2,8"/></object>
          <object x="10" y="20" gid="1"/>
          <object x="10" y="20" gid="2147483649" width="32" height="8" rotation="180"/>
          <object x="10" y="20" gid="5" width="64" height="48"/>
        </objectgroup></group>)"));
    const std::vector<glm::vec2> centres{{110, 220}, {114, 222}, {108, 224}, {108, 224},
                                         {118, 212}, {94, 224},  {114, 244}};
    ASSERT_EQ(map.objects.size(), centres.size());
    for (std::size_t i = 0; i < centres.size(); ++i) {
        EXPECT_EQ(map.objects[i].centre, centres[i]) << i;
        EXPECT_EQ(map.objects[i].x, 10);
        EXPECT_EQ(map.objects[i].id, static_cast<int>(i) + 1);
        EXPECT_EQ(map.objects[i].line, static_cast<int>(i) + 7);
    }
    EXPECT_EQ(map.objects[4].width, 16);
    EXPECT_EQ(map.objects[5].cell, 1 | cell_flipped_x);
}

TEST(TiledObjects, InheritFromTheirTemplateThenTheirTile)
{
    const MemoryFiles folder{{
        {"mes modèles/hare.tj",
         R"({"type": "template", "tileset": {"firstgid": 1, "source": "../sets/beasts.tsx"},
            "object": {"name": "Hare", "gid": 1, "width": 20, "height": 10, "properties": [
              {"name": "b", "value": "template"}, {"name": "c", "value": "template"},
              {"name": "drops", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "int", "value": 2}]}]}})"},
        {"sets/beasts.tsx", R"(<tileset><tile id="0" type="bunny"><image source="../tree.png"/><properties>
            <property name="a" value="tile"/><property name="b" value="tile"/></properties></tile></tileset>)"},
    }};
    const TileMap map = map_from(tmx_with(R"(<objectgroup>
        <object id="4" template="mes modèles/hare.tj" x="0" y="10"><properties><property name="c" value="own"/>
          <property name="drops" type="list"><item type="int" value="9"/></property></properties></object>
        <object id="5" template="./mes modèles/hare.tj" class="boss" name="Big" width="40" height="30"/>
        </objectgroup>)"),
                                 folder);
    const MapObject& hare = map.objects.at(0);
    EXPECT_EQ(hare.name, "Hare");
    EXPECT_EQ(hare.class_name, "bunny");
    EXPECT_EQ(hare.centre, glm::vec2(10, 5));
    EXPECT_EQ(shown_tile(map, hare.cell, 0).source.height, 48);
    EXPECT_EQ(hare.properties,
              (Properties{{"a", "tile"s}, {"b", "template"s}, {"c", "own"s}, {"drops.0", std::int64_t{9}}}));
    EXPECT_EQ(map.objects.at(1).class_name, "boss");
    EXPECT_EQ(map.objects.at(1).name, "Big");
    EXPECT_EQ(map.objects.at(1).width, 40);
}

TEST(TiledProperties, KeepTheirTypesInEverySyntax)
{
    const Properties expected{{"angry", true},
                              {"health.max", std::int64_t{7}},
                              {"note", "one\ntwo"s},
                              {"speed", 50.0},
                              {"tag", "12"s}};
    const auto in_json = [](const std::string& members) {
        return map_from(tmj_with(R"({"type": "objectgroup", "objects": [{)" + members + "}]}"))
            .objects.at(0)
            .properties;
    };
    EXPECT_EQ(map_from(tmx_with(R"(<properties><property name="angry" type="bool" value="true"/>
        <property name="health" type="class"><properties><property name="max" type="int" value="7"/></properties></property>
        <property name="unset" type="class"/>
        <property name="speed" type="float" value="50"/><property name="tag" value="12"/>)"
                                "<property name=\"note\">one\r\ntwo</property></properties>"))
                  .properties,
              expected);
    EXPECT_EQ(in_json(R"("properties": [{"name": "angry", "type": "bool", "value": true},
        {"name": "health", "type": "class", "value": {"max": 7}}, {"name": "speed", "type": "float", "value": 50},
        {"name": "tag", "type": "string", "value": "12"}, {"name": "note", "value": "one\ntwo"}])"),
              expected);
    EXPECT_EQ(
        in_json(
            R"("properties": {"angry": true, "health.max": 7, "speed": 50, "tag": "12", "note": "one\ntwo"},
        "propertytypes": {"speed": "float"})"),
        expected);
}

TEST(TiledBlocking, ComesFromShapesTilesLayersAndGroupsButNotObjects)
{
    const TileMap map = map_from(tmx_with(
        R"(<tileset firstgid="5" tilewidth="16" tileheight="16"><image source="four.png"/>
           <tile id="0"><objectgroup><object x="14" y="1" width="9" height="2"/></objectgroup></tile>
           <tile id="2"><objectgroup/></tile><tile id="1">)" +
        flag_property("solid") + "</tile></tileset>" + csv_layer("5,7,6,1, 1,1,1,1, 1,1,1,1") +
        csv_layer("0,0,0,0, 0,1,0,0, 0,0,0,0", R"(visible="0")", flag_property("solid")) +
        R"(<group offsetx="30">)" + flag_property("solid") + csv_layer("0,0,0,0, 0,0,0,0, 0,1,1,0") +
        R"(<objectgroup><object gid="5" x="0" y="48"/></objectgroup></group>)"));
    EXPECT_EQ(walls_of(map), "#.#. .#.. ...#");
}

TEST(TiledBlocking, FollowsTheShapesOfALargeTileThroughItsFlips)
{
    // A tile of 2x3 cells stands on cell (0, 2).
    const auto walls = [](const std::string& shape, Cell flips, int offset = 0) {
        return walls_of(map_from(tmx_with(
            fmt::format(R"(<tileset firstgid="5"><tileoffset x="{}"/><tile id="0"><image source="tree.png"/>
                <objectgroup>{}</objectgroup></tile></tileset>)",
                        offset, shape) +
            csv_layer(fmt::format("0,0,0,0, 0,0,0,0, {},0,0,0", 5 | flips)))));
    };
    const std::string bottom_left = R"(<object x="0" y="32" width="16" height="16"/>)";
    EXPECT_EQ(walls(bottom_left, 0), ".... .... #...");
    EXPECT_EQ(walls(bottom_left, cell_flipped_x), ".... .... .#..");
    EXPECT_EQ(walls(bottom_left, cell_flipped_y), "#... .... ....");
    EXPECT_EQ(walls(bottom_left, cell_transposed), ".... ..#. ....");
    EXPECT_EQ(walls(bottom_left, cell_transposed | cell_flipped_x), ".... #... ....");
    EXPECT_EQ(walls(bottom_left, 0, 24), ".... .... .##.");
    EXPECT_EQ(walls(R"(<object x="0" y="16"><polygon points="0,0 32,32 0,32"/></object>)", 0),
              ".... #... ##..");
    EXPECT_EQ(walls(R"(<object x="8" y="8"><polyline points="0,0 16,0 16,32"/></object>)", 0),
              "##.. .#.. .#..");
    EXPECT_EQ(walls(R"(<object x="30" y="2" width="40" height="4" rotation="90"/>)", 0), ".#.. .#.. .#..");
    EXPECT_EQ(walls(R"(<object x="0" y="0" width="48" height="48"/>)", 0), "###. ###. ###.");
    // What lies beyond the map costs nothing, and blocks nothing.
    EXPECT_EQ(walls(R"(<object x="16" y="16" width="9000000" height="9000000"/>)", 0), ".... .### .###");
    EXPECT_EQ(walls(R"(<object x="9000" y="0" width="8" height="8"/>)", 0), ".... .... ....");
    EXPECT_EQ(walls(R"(<object x="14" y="14" width="20" height="20"><ellipse/></object>)", 0),
              ".#.. ###. .#..");
}

TEST(TiledWarnings, NameLostTilesThatAreNeverDrawn)
{
    const TileMap map =
        map_from(tmx_with(csv_layer("0,77", R"(name="walls" visible="0")", flag_property("solid")) +
                              "\n<objectgroup><object gid=\"88\"/></objectgroup>",
                          R"(width="2" height="1")"));
    EXPECT_EQ(walls_of(map), ".#");
    ASSERT_EQ(map.warnings.size(), 2U);
    EXPECT_EQ(map.warnings[0].message, "layer \"walls\" has tile 77 at (1, 0), which is in no tileset");
    EXPECT_EQ(map.warnings[1].line, 4);
}

TEST(TiledRefusals, GiveTheLineAndCauseInXml)
{
    expect_map_refused("", "map:1", "is empty");
    expect_map_refused("<tileset/>", "map:1", "not a Tiled map");
    expect_map_refused(R"(<map orientation="isometric"/>)", "map:1", "isometric");
    expect_map_refused(tmx_with("", R"(width="0" height="3")"), "map:1", "\"width\" must be from 1");
    expect_map_refused(tmx_with("\n<layer></group>"), "map:4", "broken XML");
    expect_map_refused(tmx_with(csv_layer("\n1,1,\nx,1")), "map:5", "\"x\" is not a tile number");
    expect_map_refused(tmx_with(csv_layer("1,1")), "map:3",
                       "holds 2 tiles, but its width and height call for 12");
    expect_map_refused(tmx_with(csv_layer("0,0,0,0, 0,9,0,0, 0,0,0,0")), "map:3", "tile 9 at (1, 1)");
    expect_map_refused(tmx_with(R"(<layer><data encoding="base64">AQ*A</data></layer>)"), "map:3", "base64");
    expect_map_refused(tmx_with(R"(<layer><data encoding="base64" compression="lzma">AQAA</data></layer>)"),
                       "map:3", "lzma");
    expect_map_refused(
        tmx_with(
            R"(<layer width="1" height="1"><data encoding="base64" compression="zlib">eJxjZGBgYGJgaAAAAJgAhA==</data></layer>)"),
        "map:3", "exactly 1 tiles");
    expect_map_refused(tmx_with("<objectgroup>\n<object x=\"nan\"/></objectgroup>"), "map:4",
                       "\"x\" must be a finite number");
    expect_map_refused(tmx_with("<objectgroup>\n<object y=\"1e30\"/></objectgroup>"), "map:4",
                       "\"y\" must be from");
    expect_map_refused(
        tmx_with(R"(<properties><property name="speed" type="float" value="inf"/></properties>)"), "map:3",
        "\"speed\" must be a finite");
    expect_map_refused(tmx_with(R"(<layer tintcolor="#12"/>)"), "map:3", "colour");
}

TEST(TiledRefusals, GiveTheLineAndCauseInJson)
{
    expect_map_refused(tmj_with("\n{\"type\" 1}"), "map:4", "broken JSON");
    expect_map_refused(tmj_with("{\"type\": \"tilelayer\", \"data\": [1,\n-1\n]}"), "map:4",
                       "\"-1\" is not a tile number");
    expect_map_refused(tmj_with("{\"type\": \"objectgroup\", \"objects\": [\n{\"x\": 1e999}]}"), "map:4",
                       "1e999");
    expect_map_refused(tmj_with("{\"type\": \"objectgroup\",\n\"objects\": 3\n}"), "map:4", "must be a list");
    expect_map_refused(tmj_with("\n{\"type\": \"mesh\"}"), "map:4", "mesh");
}

TEST(TiledRefusals, BlameTheReferenceToAMissingFileAndTheFileForItsOwnFaults)
{
    const std::string with_tileset = tmx_with(R"(<tileset firstgid="5" source="set.tsx"/>)");
    expect_map_refused(with_tileset, "map:3", "set.tsx: cannot be read");
    expect_map_refused(with_tileset, "set.tsx:2", "gone.png",
                       {{{"set.tsx", "<tileset>\n<image source=\"gone.png\"/></tileset>"}}});
    expect_map_refused(tmx_with(R"(<tileset firstgid="5" source="map"/>)"), "map:3", "not a Tiled tileset");
    expect_map_refused(tmx_with(R"(<objectgroup><object template="a.tx"/></objectgroup>)"), "a.tx:1",
                       "cannot itself use a template",
                       {{{"a.tx", R"(<template><object template="a.tx"/></template>)"}}});
}

TEST(TiledLimits, AreRefusedBeforeTheWork)
{
    expect_map_refused(tmx_with("", R"(width="100000" height="100000")"), "map:1", "limit of 67108864 cells");
    expect_map_refused(
        tmx_with(R"(<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="500000" y="500000" width="1" height="1">1</chunk></data></layer>)",
                 R"(infinite="1")"),
        "map:1", "limit of 67108864 cells");
    expect_map_refused(
        tmx_with(R"(<tileset firstgid="5" tilewidth="1" tileheight="1"><image source="big.png"/></tileset>)"),
        "map:3", "limit of 500000 tiles", {{{"big.png", plain_png(800, 800)}}});
    expect_map_refused(tmx_with(R"(<tileset firstgid="5"><tile id="0"><image source="tree.png"/><objectgroup>
        <object width="9000000" height="9000000"/></objectgroup></tile></tileset>)" +
                                    csv_layer("5", R"(width="1" height="1")"),
                                R"(width="5000" height="5000")"),
                       "map:4", "collision shapes");

    std::string groups;
    for (int i = 0; i < 5000; ++i) groups.insert(groups.size() / 15 * 7, "<group></group>");
    expect_map_refused(tmx_with(groups), "map:3", "nested deeper");
    expect_map_refused(tmj_with(std::string(100'000, '[')), "map:3", "nested deeper");
}

} // namespace
} // namespace ember
