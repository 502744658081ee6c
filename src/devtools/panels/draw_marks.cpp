#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

#include <SDL.h>

namespace ember {
namespace {

void set_draw_colour(SDL_Renderer* renderer, Pixel colour)
{
    const auto channel = [&](int shift) { return static_cast<Uint8>(colour >> shift); };
    SDL_SetRenderDrawBlendMode(renderer, channel(24) == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, channel(16), channel(8), channel(0), channel(24));
}

/// Straight through SDL, whose lines are many times cheaper than ImGui's triangles where there is no GPU.
void draw_shapes(SDL_Renderer* renderer, const Marks& marks, const Lens& lens)
{
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const auto pixel_at = [&](Vec2 at) {
        const Vec2 point = lens.to_window(at) * density;
        return SDL_Point{static_cast<int>(within(point.x, -1e4F, 2e4F)),
                         static_cast<int>(within(point.y, -1e4F, 2e4F))};
    };
    for (const Marks::Patch& patch : marks.patches) {
        const SDL_Point low = pixel_at(patch.low);
        const SDL_Point high = pixel_at(patch.high);
        const SDL_Rect box{low.x, low.y, high.x - low.x, high.y - low.y};
        set_draw_colour(renderer, patch.colour);
        SDL_RenderFillRect(renderer, &box);
    }
    std::vector<SDL_Point> points;
    for (const Marks::Stroke& stroke : marks.strokes) {
        points.clear();
        std::ranges::transform(stroke.points, std::back_inserter(points), pixel_at);
        const auto draw_moved = [&](int right, int down, Pixel colour) {
            for (SDL_Point& point : points) point = {point.x + right, point.y + down};
            set_draw_colour(renderer, colour);
            SDL_RenderDrawLines(renderer, points.data(), static_cast<int>(points.size()));
        };
        // A bold line has a shadow, and so shows on any ground.
        if (stroke.is_bold) {
            draw_moved(1, 2, colour::ink);
            draw_moved(-1, -1, stroke.colour);
            draw_moved(1, -1, stroke.colour);
        }
        draw_moved(stroke.is_bold ? -1 : 0, 0, stroke.colour);
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
}

void draw_labels(const Marks& marks, const Lens& lens)
{
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const Marks::Label& label : marks.labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const Vec2 centre = lens.to_window(label.at);
        const ImVec2 corner{std::floor(centre.x - size.x / 2), std::floor(centre.y - size.y / 2)};
        list.AddRectFilled({corner.x - scaled(3), corner.y},
                           {corner.x + size.x + scaled(2), corner.y + size.y}, gui_colour(colour::ink));
        list.AddText(corner, gui_colour(label.colour), label.text.c_str());
    }
}

} // namespace

void draw_marks(SDL_Renderer* renderer, const Marks& marks, const Lens& lens)
{
    draw_shapes(renderer, marks, lens);
    draw_labels(marks, lens);
}

} // namespace ember
