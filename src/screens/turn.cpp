#include "screens/turn.hpp"

namespace ember {

void handle_zoom(App& app, const Event& event)
{
    const auto* wheel = std::get_if<WheelTurned>(&event);
    if (wheel == nullptr && !is_press(event, Action::zoom)) return;
    const Vec2 screens = level_of(*app.session->present).terrain.extent() / Vec2(canvas_size);
    int furthest = 0;
    while (furthest < furthest_zoom && greater(screens.x, screens.y) > static_cast<float>(1 << furthest))
        ++furthest;
    int& zoom = app.decoration.camera.zoom;
    zoom = wheel != nullptr ? within(zoom - wheel->notches, 0, furthest) : (zoom + 1) % (furthest + 1);
}

Menu menu_of(std::span<const Choice> choices, int top)
{
    Menu menu{{}, top, 0};
    for (const Choice& choice : choices) menu.items.emplace_back(choice.label);
    return menu;
}

Transition choose_from(Menu& menu, std::span<const Choice> choices, Turn& turn, const Event& event)
{
    const std::optional<int> chosen = operate(menu, event, turn.app.devices.pointer, turn.effects);
    return chosen ? choices[*chosen].choose(turn) : Transition{};
}

Transition play_again(Turn& turn)
{
    turn.effects.emplace_back(LoadRun{turn.app.mode});
    return {};
}

Transition watch_last_run(Turn& turn)
{
    turn.effects.emplace_back(LoadLastRecording{});
    return {};
}

Transition go_to_title(Turn&)
{
    return reset_to(Title{});
}

Transition leave_game(Turn&)
{
    return quit();
}

} // namespace ember
