#include "game/features/wands.hpp"
#include "screens/turn.hpp"

namespace ember {
namespace {

/// Long enough to see the last puff settle.
constexpr Ticks victory_lap = 70;

AllControls controls_of_players(const App& app)
{
    const World& world = *app.session->present;
    const Vec2 pointed_at =
        to_world(app.decoration.camera, level_of(world).terrain, app.devices.pointer.value_or(Vec2{}));
    AllControls controls{};
    for_each<Player, Position, Wands>(
        world, [&](Entity, const Player& player, const Position& position, const Wands& wands) {
            if (player.seat == 1)
                controls[0] = controls_from(app.devices, pointed_at - position.at, wands.held);
        });
    return controls;
}

void play_one_tick(Turn& turn, const Tick& tick)
{
    App& app = turn.app;
    if (app.audience == Audience::player && app.decoration.hit_stop > 0) {
        --app.decoration.hit_stop;
        app.decoration.before = app.decoration.now;
        app.decoration.camera = followed(app.decoration.camera, *app.decoration.now, app.decoration.hit_stop);
        return;
    }
    const AllControls controls = tick.piloted ? *tick.piloted : controls_of_players(app);
    app.devices.tapped.clear();
    const Standing before = *app.session;
    *app.session = advance(std::move(*app.session), controls, turn.machine);
    turn.effects.emplace_back(Advanced{controls});
    if (app.audience != Audience::none) decorate(app.decoration, before, *app.session, turn.effects);
}

} // namespace

void show(Play&, Turn& turn)
{
    // The key that closed a menu is not also a dash.
    turn.app.devices.tapped.clear();
    std::erase_if(turn.app.devices.held,
                  [](Button button) { return button == key::space || button == mouse::left; });
}

Transition update(Play& play, Turn& turn, const Event& event)
{
    App& app = turn.app;
    const auto* tick = std::get_if<Tick>(&event);
    if (tick == nullptr) {
        handle_zoom(app, event);
        const auto* focus = std::get_if<FocusChanged>(&event);
        const bool walks_away = focus != nullptr && !focus->focused && !app.piloted;
        return is_press(event, Action::pause) || walks_away ? push(Pause{}) : Transition{};
    }
    app.piloted = tick->piloted.has_value();
    if (app.pace.advance() > 0) play_one_tick(turn, *tick);
    if (app.audience != Audience::player) return {};

    const Outcome outcome = outcome_of(*app.session);
    play.since_victory = outcome == Outcome::won ? play.since_victory + 1 : 0;
    if (outcome == Outcome::lost && app.decoration.hit_stop == 0) return replace_with(LastMoments{});
    return play.since_victory > victory_lap ? replace_with(Ended{}) : Transition{};
}

} // namespace ember
