#include "view/map_painter.hpp"

#include "game/media/rect.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace ember {
namespace {

constexpr std::int64_t largest_map_picture = std::int64_t{1} << 28;

Rect nearest_pixels(const PixelBox& box)
{
    const glm::ivec2 first(glm::floor(box.corner + 0.5));
    const glm::ivec2 end(glm::floor(box.corner + box.size + 0.5));
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

BlitStyle style_of_layer(const LayerLook& look)
{
    return {.tint = premultiplied(look.tint),
            .opacity = static_cast<std::uint8_t>(look.opacity * 255),
            .tint_rule = TintRule::tiled};
}

BlitStyle style_of_cell(BlitStyle style, Cell cell, const Tile& shown)
{
    style.flip_x = (cell & cell_flipped_x) != 0;
    style.flip_y = (cell & cell_flipped_y) != 0;
    style.transpose = (cell & cell_transposed) != 0;
    style.opaque = shown.opaque;
    return style;
}

/// The cells whose tiles can touch `view`, when the layer is drawn `shift` pixels from its place.
Rect cells_in_reach(const TileMap& map, const MapLayer& layer, glm::dvec2 shift, Rect view)
{
    const glm::ivec2 low =
        glm::ivec2(view.x - layer.reach.x, view.y - layer.reach.y) - glm::ivec2(glm::ceil(shift));
    const int left = divide_down(low.x - layer.reach.width, map.tile_width) + 1;
    const int top = divide_down(low.y - layer.reach.height, map.tile_height) + 1;
    const int right = divide_down(low.x + view.width, map.tile_width) + 1;
    const int bottom = divide_down(low.y + view.height, map.tile_height) + 1;
    return intersection({left, top, right - left, bottom - top}, layer.grid.bounds());
}

/// Calls `visit(shown, box, style)` for those tiles, in the map's render order.
template <typename Visit>
void for_tiles_in_view(const TileMap& map, const MapLayer& layer, glm::dvec2 shift, Rect view, int ms,
                       Visit visit)
{
    constexpr int last_in_block = CellGrid::block_side - 1;
    const Rect cells = cells_in_reach(map, layer, shift, view);
    const BlitStyle style = style_of_layer(layer.look);
    for (int row = 0; row < cells.height; ++row) {
        const int y = cells.y + (map.order.upwards ? cells.height - 1 - row : row);
        std::span<const Cell> run;
        for (int column = 0; column < cells.width; ++column) {
            const int x = cells.x + (map.order.leftwards ? cells.width - 1 - column : column);
            const bool enters_block = (x & last_in_block) == (map.order.leftwards ? last_in_block : 0);
            if (column == 0 || enters_block) run = layer.grid.block_row(x, y);
            const Cell cell = run.empty() ? 0 : run[x & last_in_block];
            if (cell == 0) continue;
            const Tile& shown = shown_tile(map, cell, ms);
            if (!shown.image) continue;
            PixelBox box = tile_box(shown, cell, map.tiles[tile_number(cell)].size);
            box.corner += shift + glm::dvec2(x * map.tile_width, (y + 1) * map.tile_height);
            visit(shown, box, style_of_cell(style, cell, shown));
        }
    }
}

void paint_image_layer(Image& canvas, const MapLayer& layer, glm::dvec2 shift)
{
    const Image& image = *layer.image;
    const Rect source{0, 0, image.width, image.height};
    Rect area = nearest_pixels({shift, {image.width, image.height}});
    if (layer.repeat_x) {
        area.x += divide_down(-area.x, image.width) * image.width;
        area.width = canvas.width - area.x;
    }
    if (layer.repeat_y) {
        area.y += divide_down(-area.y, image.height) * image.height;
        area.height = canvas.height - area.y;
    }
    const BlitStyle style = style_of_layer(layer.look);
    for (int y = 0; y < area.height; y += image.height)
        for (int x = 0; x < area.width; x += image.width)
            blit(canvas, moved(source, area.x + x, area.y + y), image, source, style);
}

/// A layer is in its place when the centre of the view is on the map's parallax origin.
glm::dvec2 parallax_shift(const TileMap& map, const MapLayer& layer, glm::dvec2 view_centre)
{
    constexpr double out_of_sight = 1 << 28;
    return glm::clamp((1.0 - layer.look.parallax) * (view_centre - map.parallax_origin), -out_of_sight,
                      out_of_sight);
}

void add_object_prop(std::vector<Prop>& props, const TileMap& map, const MapObject& object, Rect view, int ms)
{
    if (object.cell == 0 || !object.drawn || !object.look.visible) return;
    const Tile& shown = shown_tile(map, object.cell, ms);
    if (!shown.image) return;

    const glm::dvec2 size = glm::abs(tile_box(shown, object.cell, {object.width, object.height}).size);
    const glm::dvec2 heading = object.rotation == 0 ? glm::dvec2(1, 0) : heading_of_degrees(object.rotation);
    const glm::dvec2 centre(object.centre);
    const glm::dvec2 low = centre - turned_extent(size, heading) / 2.0;
    const glm::dvec2 high = 2.0 * centre - low;
    if (high.x <= view.x || high.y <= view.y || low.x >= view.x + view.width || low.y >= view.y + view.height)
        return;

    BlitStyle style = style_of_cell(style_of_layer(object.look), object.cell, shown);
    // Tiled mirrors an object of negative size.
    if (object.width < 0) style.flip_x = !style.flip_x;
    if (object.height < 0) style.flip_y = !style.flip_y;
    props.push_back(
        {static_cast<int>(std::lround(high.y)), &shown, {centre - size / 2.0, size}, heading, style});
}

} // namespace

void paint_map(Image& canvas, const TileMap& map, const MapView& view, MapLayers which)
{
    const Rect whole{0, 0, canvas.width, canvas.height};
    const glm::dvec2 centre = glm::dvec2(view.origin) + glm::dvec2(canvas.width, canvas.height) / 2.0;
    for (const MapLayer& layer : map.layers) {
        if (!layer.look.visible) continue;
        if (which != MapLayers::all && layer.standing != (which == MapLayers::standing)) continue;

        glm::dvec2 shift = layer.look.offset - glm::dvec2(view.origin);
        if (view.parallax && !layer.standing) shift += parallax_shift(map, layer, centre);
        if (layer.image) paint_image_layer(canvas, layer, shift);
        for_tiles_in_view(map, layer, shift, whole, view.ms,
                          [&](const Tile& shown, const PixelBox& box, const BlitStyle& style) {
                              blit(canvas, nearest_pixels(box), *shown.image, shown.source, style);
                          });
    }
}

Image render_map(const TileMap& map)
{
    if (std::int64_t{map.canvas.width} * map.canvas.height > largest_map_picture)
        throw std::length_error("the picture would be " + std::to_string(map.canvas.width) + "x" +
                                std::to_string(map.canvas.height) + " pixels; the limit is " +
                                std::to_string(largest_map_picture) + " in all");
    Image canvas(map.canvas.width, map.canvas.height);
    paint_map(canvas, map, {.origin = {map.canvas.x, map.canvas.y}}, MapLayers::all);
    return canvas;
}

std::vector<Prop> visible_props(const TileMap& map, Rect view_in_map_pixels, int ms)
{
    std::vector<Prop> props;
    const auto add_tile = [&](const Tile& shown, const PixelBox& box, const BlitStyle& style) {
        const Rect pixels = nearest_pixels(box);
        if (!is_empty(intersection(pixels, view_in_map_pixels)))
            props.push_back({pixels.y + pixels.height, &shown, box, {1, 0}, style});
    };
    for (const MapLayer& layer : map.layers)
        if (layer.standing && layer.look.visible)
            for_tiles_in_view(map, layer, layer.look.offset, view_in_map_pixels, ms, add_tile);
    for (const MapObject& object : map.objects) add_object_prop(props, map, object, view_in_map_pixels, ms);
    return props;
}

void paint_prop(Image& canvas, const Prop& prop, glm::ivec2 origin)
{
    const PixelBox box{prop.box.corner - glm::dvec2(origin), prop.box.size};
    const Tile& tile = *prop.tile;
    if (prop.heading == glm::dvec2(1, 0))
        blit(canvas, nearest_pixels(box), *tile.image, tile.source, prop.style);
    else
        blit_turned(canvas, box.corner + box.size / 2.0, box.size, prop.heading, *tile.image, tile.source,
                    prop.style);
}

} // namespace ember
