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

void view_toast(const Toast& toast, bool on_top, const Pen& pen)
{
    if (toast.left == 0) return;
    constexpr std::size_t most_lines = 8;
    std::vector<std::string> lines = pen.wrapped(toast.text, 380);
    lines.resize(lesser(lines.size(), most_lines));
    int width = 0;
    for (const std::string& line : lines) width = greater(width, pen.width_of(line));
    const int height = static_cast<int>(lines.size()) * line_height + 12;
    int y = on_top ? 10 : canvas_size.y - height - 2;
    pen.panel({middle_x - width / 2 - 12, y - 6, width + 24, height});
    for (const std::string& line : lines)
        pen.text(line, {middle_x, std::exchange(y, y + line_height)}, {colour::cream, Align::centre});
}

/// Under a menu it would only be clutter.
bool shows_hud(const Screen& screen)
{
    return std::holds_alternative<Play>(screen) || std::holds_alternative<Pause>(screen) ||
           std::holds_alternative<LastMoments>(screen) || std::holds_alternative<Viewer>(screen);
}

} // namespace

void view(const App& app, float since_tick, Atlas& atlas, DrawList& list)
{
    list.map = nullptr;
    list.drain = 0;
    for (Draws* layer : {&list.ground, &list.standing, &list.above, &list.vivid, &list.interface})
        layer->clear();
    list.insets.clear();
    if (app.screens.empty()) return;

    const Pen pen{atlas, list.interface, &list.insets};
    if (app.session && app.decoration.now) {
        view_world(app.decoration,
                   is_moving(app) && shows_hud(app.screens.back()) ? app.pace.blend(since_tick) : 1, atlas,
                   list);
        if (shows_hud(app.screens.back())) view_hud(app, {list.origin, list.zoom}, pen);
    } else {
        pen.sprite("title", canvas_size / 2);
    }
    std::visit([&](const auto& screen) { view_screen(screen, app, pen); }, app.screens.back());
    // Menus have their choices low on the screen, and the HUD has the boss high.
    view_toast(app.toast, !shows_hud(app.screens.back()), pen);
    view_notice(app.notice, pen);
}

} // namespace ember
