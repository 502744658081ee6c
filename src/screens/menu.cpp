#include "screens/menu.hpp"

namespace ember {
namespace {

constexpr std::array<std::pair<Button, Nav>, 27> menu_buttons{{
    {key::up, Nav::up},        {key::letter('W'), Nav::up},
    {pad::up, Nav::up},        {pad::stick_up, Nav::up},
    {key::down, Nav::down},    {key::letter('S'), Nav::down},
    {pad::down, Nav::down},    {pad::stick_down, Nav::down},
    {key::left, Nav::left},    {key::letter('A'), Nav::left},
    {pad::left, Nav::left},    {pad::stick_left, Nav::left},
    {key::right, Nav::right},  {key::letter('D'), Nav::right},
    {pad::right, Nav::right},  {pad::stick_right, Nav::right},
    {key::enter, Nav::accept}, {key::keypad_enter, Nav::accept},
    {key::space, Nav::accept}, {pad::a, Nav::accept},
    {pad::start, Nav::accept}, {key::escape, Nav::back},
    {mouse::right, Nav::back}, {pad::b, Nav::back},
    {key::del, Nav::erase},    {key::backspace, Nav::erase},
    {pad::x, Nav::erase},
}};

/// The item that lies next from the selected one, going round at the edge of the canvas.
int neighbour(const Menu& menu, Nav nav)
{
    const int axis = nav == Nav::left || nav == Nav::right ? 0 : 1;
    const int sign = nav == Nav::left || nav == Nav::up ? -1 : 1;
    const auto middle = [](Rect box) { return glm::ivec2(box.x + box.width / 2, box.y + box.height / 2); };
    const glm::ivec2 from = middle(menu.items[menu.selected].box);
    int best = menu.selected;
    int least = INT32_MAX;
    for (int item = 0; item < std::ssize(menu.items); ++item) {
        const glm::ivec2 offset = middle(menu.items[item].box) - from;
        const int ahead = (offset[axis] * sign + canvas_size[axis]) % canvas_size[axis];
        const int aside = std::abs(offset[1 - axis]);
        // Up and down go to the next row, however it is aligned; left and right keep to their own.
        if (ahead == 0 || (axis == 0 && aside > 0)) continue;
        const int cost = ahead * canvas_size.x + aside;
        if (cost < least) std::tie(least, best) = std::pair(cost, item);
    }
    return best;
}

} // namespace

Nav nav_of(const Event& event)
{
    for (const auto& [button, nav] : menu_buttons) {
        if (is_press(event, button)) return nav;
    }
    return Nav::none;
}

std::optional<int> operate(Menu& menu, const Event& event, std::optional<Vec2> pointer, Effects& effects)
{
    const int before = menu.selected;
    const Nav nav = nav_of(event);
    if (nav >= Nav::up && nav <= Nav::right) menu.selected = neighbour(menu, nav);

    bool chooses = nav == Nav::accept;
    const bool clicks = is_press(event, mouse::left);
    const bool points = pointer && (clicks || std::holds_alternative<PointerMoved>(event));
    for (int item = 0; points && item < std::ssize(menu.items); ++item) {
        if (!contains(menu.items[item].box, *pointer)) continue;
        menu.selected = item;
        chooses = clicks;
    }
    if (chooses || menu.selected != before)
        effects.emplace_back(PlaySound{name_of(chooses ? "menu_select" : "menu_move")});
    return chooses ? std::optional(menu.selected) : std::nullopt;
}

bool goes_back(const Event& event, Effects& effects)
{
    if (nav_of(event) != Nav::back) return false;
    effects.emplace_back(PlaySound{name_of("menu_back")});
    return true;
}

} // namespace ember
