#include "view/view.hpp"

#include "view/hud.hpp"
#include "view/pixel.hpp"
#include "view/screen_views.hpp"

namespace ember {
namespace {

void view_notice(const std::string& notice, const Pen& pen)
{
    if (notice.empty()) return;
    constexpr int margin = 8;
    constexpr std::size_t most_lines = 10;
    std::vector<std::string> lines = pen.wrapped(notice, canvas_size.x - 3 * margin);
    lines.resize(lesser(lines.size(), most_lines));
    pen.fill({0, 0, canvas_size.x, static_cast<int>(lines.size()) * line_height + margin},
             faded(colour::wine, 235));
    int y = margin / 2;
    for (const std::string& line : lines) pen.text(line, {margin, std::exchange(y, y + line_height)});
}

} // namespace

void view(const App& app, float since_tick, Atlas& atlas, DrawList& list)
{
    list.map = nullptr;
    list.drain = 0;
    for (Draws* layer : {&list.ground, &list.standing, &list.above, &list.vivid, &list.interface})
        layer->clear();
    if (app.screens.empty()) return;

    const Pen pen{atlas, list.interface};
    if (app.session && app.decoration.now) {
        view_world(app.decoration, is_moving(app) ? app.pace.blend(since_tick) : 1, atlas, list);
        view_hud(app, {list.origin, list.zoom}, pen);
    }
    std::visit([&](const auto& screen) { view_screen(screen, app, pen); }, app.screens.back());
    view_notice(app.notice, pen);
}

} // namespace ember
