#include "content/describe.hpp"

#include "content/aseprite.hpp"
#include "content/image_header.hpp"
#include "content/problem.hpp"
#include "content/tiled/tiled.hpp"
#include "content/tiled/tiled_tree.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace ember {
namespace {

using Description = nlohmann::json;

/// The double that is spelt like `value`, so that 0.1 is not printed as 0.10000000149.
double as_spelt(float value)
{
    const std::string spelling = fmt::format("{}", value);
    double result = 0;
    std::from_chars(spelling.data(), spelling.data() + spelling.size(), result);
    return result;
}

Description description_of(Rect rect)
{
    return {{"x", rect.x}, {"y", rect.y}, {"width", rect.width}, {"height", rect.height}};
}

Description description_of(const Properties& properties)
{
    Description result = Description::object();
    for (const auto& [name, property] : properties)
        result[name] = std::visit([](const auto& value) { return Description(value); }, property);
    return result;
}

Description description_of(const MapObject& object)
{
    return {{"id", object.id},
            {"name", object.name},
            {"class", object.class_name},
            {"x", as_spelt(object.x)},
            {"y", as_spelt(object.y)},
            {"width", as_spelt(object.width)},
            {"height", as_spelt(object.height)},
            {"rotation", as_spelt(object.rotation)},
            {"centre", {{"x", as_spelt(object.centre.x)}, {"y", as_spelt(object.centre.y)}}},
            {"properties", description_of(object.properties)}};
}

Description description_of(const MapLayer& layer)
{
    return {{"name", layer.name}, {"visible", layer.look.visible}, {"standing", layer.standing}};
}

Description description_of(const MapWarning& warning)
{
    return {{"file", warning.file}, {"line", warning.line}, {"message", warning.message}};
}

Description description_of(const SpriteFrame& frame)
{
    return {{"ms", frame.ms},       {"source", description_of(frame.source)},
            {"left", frame.left},   {"top", frame.top},
            {"width", frame.width}, {"height", frame.height}};
}

Description description_of(const SpriteTag& tag)
{
    return {{"name", tag.name}, {"sequence", tag.sequence}, {"plays", tag.plays}};
}

template <typename Item>
Description description_of(const std::vector<Item>& items)
{
    Description result = Description::array();
    for (const Item& item : items) result.push_back(description_of(item));
    return result;
}

Description description_of(const TileMap& map)
{
    return {{"tile_width", map.tile_width},
            {"tile_height", map.tile_height},
            {"cells", description_of(map.cells)},
            {"solid_cells", std::ranges::count(map.solid, 1)},
            {"properties", description_of(map.properties)},
            {"layers", description_of(map.layers)},
            {"warnings", description_of(map.warnings)},
            {"objects", description_of(map.objects)}};
}

Description description_of(const SpriteSheet& sheet)
{
    return {{"frames", description_of(sheet.frames)}, {"tags", description_of(sheet.tags)}};
}

} // namespace

MediaType media_type(const Path& path, const ReadFile& read)
{
    const std::string bytes = read(path.lexically_normal());
    if (image_header(bytes)) return MediaType::sheet;
    if (first_mark(bytes) == '\0') throw BadInput({path.string(), 1, "is empty"});
    if (first_mark(bytes) != '<' && first_mark(bytes) != '{') return MediaType::unknown;

    const TreeNode root = tiled::parse_tree(path, bytes);
    if (root.find("frames")) return MediaType::sheet;
    const std::string type = tiled::file_type(root);
    if (type == "map") return MediaType::map;
    if (type == "tileset") return MediaType::tileset;
    return type == "template" ? MediaType::object_template : MediaType::unknown;
}

std::string describe_file(const Path& path, const ReadFile& read)
{
    const MediaType type = media_type(path, read);
    if (type != MediaType::map && type != MediaType::sheet)
        throw BadInput({path.string(), 0, "is not a Tiled map, an Aseprite sheet or an image"});
    const Description description = type == MediaType::map ? description_of(load_map(path, read))
                                                           : description_of(load_sheet(path, read));
    return description.dump(-1, ' ', false, Description::error_handler_t::replace);
}

} // namespace ember
