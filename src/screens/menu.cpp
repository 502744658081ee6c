#include "screens/menu.hpp"

#include "screens/devices.hpp"

namespace ember {

Rect Menu::box_of(int item) const
{
    constexpr int width = 132;
    constexpr int height = 16;
    return {(canvas_size.x - width) / 2, top + item * height, width, height};
}

std::optional<int> operate(Menu& menu, const Event& event, std::optional<Vec2> pointer, Effects& effects)
{
    const auto count = static_cast<int>(menu.items.size());
    const int before = menu.selected;
    if (is_press(event, key::up) || is_press(event, Action::up))
        menu.selected = (menu.selected + count - 1) % count;
    if (is_press(event, key::down) || is_press(event, Action::down))
        menu.selected = (menu.selected + 1) % count;

    bool chooses =
        is_press(event, key::enter) || is_press(event, key::keypad_enter) || is_press(event, key::space);
    const bool clicks = is_press(event, mouse::left);
    for (int item = 0; item < count && pointer && (clicks || std::holds_alternative<PointerMoved>(event));
         ++item) {
        if (!contains(menu.box_of(item), *pointer)) continue;
        menu.selected = item;
        chooses = clicks;
    }
    if (chooses || menu.selected != before)
        effects.emplace_back(PlaySound{name_of(chooses ? "menu_select" : "menu_move")});
    return chooses ? std::optional(menu.selected) : std::nullopt;
}

} // namespace ember
