#include "view/painter.hpp"

#include "view/map_painter.hpp"
#include "view/palette.hpp"
#include "view/raster.hpp"
#include "view/view.hpp"

namespace ember {

const Image& Painter::paint(const App& app, float since_tick)
{
    if (!atlas || atlas->media() != app.media) atlas.emplace(app.media);
    view(app, since_tick, *atlas, list);
    std::ranges::fill(canvas.pixels, list.map ? over(list.map->background, colour::ink) : colour::ink);
    paint_world();
    rasterise(canvas, list.above);
    drain_colour(canvas, list.drain, list.ms);
    rasterise(canvas, list.vivid);
    rasterise(canvas, list.interface);
    return canvas;
}

void Painter::paint_world()
{
    constexpr int pages_a_frame = 24;
    std::vector<Prop> props;
    if (list.map && list.zoom > 0) {
        pages.paint(canvas, list, live ? pages_a_frame : INT32_MAX);
    } else if (list.map) {
        paint_map(canvas, *list.map, {list.origin, list.ms, true}, MapLayers::ground);
        props =
            visible_props(*list.map, {list.origin.x, list.origin.y, canvas.width, canvas.height}, list.ms);
        std::ranges::stable_sort(props, {}, &Prop::feet);
    }
    rasterise(canvas, list.ground);

    // A prop's base is about the middle of its bottom tile; a sprite's point is just above its feet.
    constexpr int base_height = 6;
    std::span<const Draw> waiting = list.standing;
    for (const Prop& prop : props) {
        const auto in_front = std::ranges::partition_point(
            waiting, [&](const Draw& draw) { return draw.y + list.origin.y < prop.feet - base_height; });
        rasterise(canvas, {waiting.begin(), in_front});
        waiting = {in_front, waiting.end()};
        paint_prop(canvas, prop, list.origin);
    }
    rasterise(canvas, waiting);
}

} // namespace ember
