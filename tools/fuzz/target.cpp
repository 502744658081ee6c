#include "target.hpp"

#include "content/image_file.hpp"
#include "content/load_media.hpp"
#include "screens/headless.hpp"
#include "view/painter.hpp"

namespace ember::fuzz {

bool Target::accepts(std::string_view input) const
{
    try {
        read(input);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

Ground::Ground(const Path& scratch) : folder(scratch)
{
    Image tiles(32, 32);
    std::ranges::fill(tiles.pixels, 0xff408040);
    write("levels/tiles.png", encode_png(tiles));
    write("levels/tiny.tmx", tiny_map);
    write("levels/tiles.tsx",
          R"(<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
    write("levels/thing.tx",
          R"(<template><tileset firstgid="1" source="tiles.tsx"/><object gid="1"/></template>)");
    library.assets = find_assets(folder).remembering();
    Recipe recipe;
    recipe.level = "tiny";
    rules = *load_rules(library, recipe);
    media = load_media(library.assets);
}

Path Ground::write(const Path& name, std::string_view contents) const
{
    std::filesystem::create_directories((folder / name).parent_path());
    write_file(folder / name, contents);
    return folder / name;
}

std::vector<std::string> Ground::own_files(const char* subfolder, std::string_view ending) const
{
    std::vector<std::string> contents;
    for (const Path& file : entries_of(library.assets.roots.back() / subfolder)) {
        if (ending_of(file) == ending) contents.push_back(read_file(file));
    }
    return contents;
}

void Ground::play(const Rules& played, Ticks ticks) const
{
    // A few lines can rightly ask for a million foes, which would only slow the search.
    constexpr int crowd = 2000;
    const Pilot pilot = random_pilot(1);
    Session session = begin_session(std::make_shared<const Rules>(played), 1);
    while (session.tick < ticks && count_entities(*session.present) < crowd)
        session = advance(session, pilot(session), {});
    draw(session);
}

void Ground::draw(const Session& session) const
{
    // Drawing costs many ticks, so only some inputs get it; which ones follows from the input alone.
    if (hash_of(session) % 8 != 0) return;
    Painter().paint(run_headless({session, scripted_pilot({}), session.tick + 1, false, media, {}, {}, {}}));
}

std::map<std::string, MakeTarget> targets()
{
    return {{"maps", maps},       {"sheets", sheets}, {"definitions", definitions}, {"scenarios", scenarios},
            {"console", console}, {"saves", saves},   {"recordings", recordings}};
}

} // namespace ember::fuzz
