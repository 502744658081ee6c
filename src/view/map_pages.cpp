#include "view/map_pages.hpp"

#include "view/map_painter.hpp"
#include "view/palette.hpp"

namespace ember {
namespace {

constexpr int page_shift = 8; ///< A page is 256 map pixels square.
constexpr std::size_t most_page_pixels = std::size_t{4} << 20;

} // namespace

void MapPages::paint(Image& canvas, const DrawList& list, int allowance)
{
    const int side = 1 << (page_shift - list.zoom);
    if (list.map != map || list.zoom != zoom || pages.size() * side * side > most_page_pixels) pages.clear();
    map = list.map;
    zoom = list.zoom;

    const Rect bounds = map->canvas;
    const glm::ivec2 first(std::max(list.origin.x, bounds.x) >> page_shift,
                           std::max(list.origin.y, bounds.y) >> page_shift);
    const glm::ivec2 last(
        (std::min(list.origin.x + (canvas.width << zoom), bounds.x + bounds.width) - 1) >> page_shift,
        (std::min(list.origin.y + (canvas.height << zoom), bounds.y + bounds.height) - 1) >> page_shift);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const glm::ivec2 corner(column * (1 << page_shift), row * (1 << page_shift));
            Image& page = pages[{column, row}];
            if (page.width == 0 && allowance-- > 0) {
                page = Image(1 << page_shift, 1 << page_shift, over(map->background, colour::ink));
                paint_map(page, *map, {corner, 0, false}, MapLayers::all);
                for (int step = 0; step < zoom; ++step) page = halved(page);
            }
            if (page.width == 0) continue;
            const glm::ivec2 at = (corner - list.origin) / (1 << zoom);
            blit(canvas, {at.x, at.y, side, side}, page, {0, 0, side, side}, {.opaque = true});
        }
    }
}

} // namespace ember
