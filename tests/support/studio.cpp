#include "support/studio.hpp"

#include "content/image_file.hpp"

#include <algorithm>

namespace ember::test {

Studio::Studio()
{
    save("entities/marker.toml", marker(0));
    save("sprites/marker.png", square(0xff00ff00));
    save("tiles/floor.png", square(floor_colour));
    save("levels/studio.tmx", level(100));
}

void Studio::save(const Path& name, std::string_view contents) const
{
    std::filesystem::rename(folder.write(name.string() + ".tmp", contents), folder / name);
}

std::string Studio::marker(int speed)
{
    return "[sprite]\nsheet = 'marker'\n[body]\n[movement]\nspeed = " + std::to_string(speed) +
           "\n[health]\nmax = 50\n";
}

std::string Studio::square(Pixel colour)
{
    Image image(16, 16);
    std::ranges::fill(image.pixels, colour);
    return encode_png(image);
}

std::string Studio::level(int floored)
{
    std::string cells;
    for (int cell = 0; cell < 200; ++cell) cells += cell < floored ? "<tile gid='1'/>" : "<tile/>";
    return R"(<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles/floor.png"/></tileset>
<layer width="20" height="10"><data>)" +
           cells + R"(</data></layer>
<objectgroup><object type="player" x="160" y="130"/><object type="marker" x="40" y="40"/></objectgroup></map>)";
}

} // namespace ember::test
