#include "screens/turn.hpp"

namespace ember {
namespace {

Action selected_action(const Rebinding& rebinding)
{
    return all_actions.at(rebinding.menu.selected / slots_in_a_row).action;
}

void bind_selected(const Rebinding& rebinding, Turn& turn, std::optional<Button> button)
{
    change_settings(turn, [&](Settings& settings) {
        settings.bindings[selected_action(rebinding)][rebinding.menu.selected % slots_in_a_row] = button;
    });
}

Choices rebinding_choices(Rebinding& rebinding)
{
    const auto listen = [&rebinding](Turn&) {
        rebinding.is_listening = true;
        return Transition{};
    };
    const auto restore = [](Turn& turn) {
        change_settings(turn, [](Settings& settings) { settings.bindings = {}; });
        return Transition{};
    };
    Choices choices;
    for (int cell = 0; cell < binding_cells; ++cell)
        choices.push_back(
            {{{}, {168 + cell % slots_in_a_row * 108, 64 + cell / slots_in_a_row * 16, 104, 15}}, listen});
    choices.push_back(back_choice(row_box({266, 326}, 0, 100)));
    choices.push_back({{"Defaults", row_box({374, 326}, 0, 100)}, restore});
    return choices;
}

/// Escape, or a button that does not belong in the slot, leaves it as it was.
void take_button(Rebinding& rebinding, Turn& turn, Button button)
{
    rebinding.is_listening = false;
    const bool takes = fits_slot(button, rebinding.menu.selected % slots_in_a_row) &&
                       (button != key::escape || selected_action(rebinding) == Action::pause);
    if (takes) bind_selected(rebinding, turn, button);
    turn.effects.emplace_back(PlaySound{name_of(takes ? "menu_select" : "menu_back")});
}

} // namespace

void show(Rebinding& rebinding, Turn&)
{
    fill(rebinding.menu, rebinding_choices(rebinding));
}

Transition update(Rebinding& rebinding, Turn& turn, const Event& event)
{
    if (rebinding.is_listening) {
        if (const ButtonChanged* press = press_in(event)) take_button(rebinding, turn, press->button);
        return {};
    }
    if (goes_back(event, turn.effects)) return pop();
    if ((nav_of(event) == Nav::erase || is_press(event, mouse::middle)) &&
        rebinding.menu.selected < binding_cells)
        bind_selected(rebinding, turn, std::nullopt);
    return choose_from(rebinding.menu, rebinding_choices(rebinding), turn, event);
}

} // namespace ember
