#include "screens/turn.hpp"

namespace ember {
namespace {

constexpr Ticks moments_shown = 100;
constexpr Ticks pause_at_the_end = 20;
constexpr float slow_motion = 0.4F;

} // namespace

void show(LastMoments& moments, Turn& turn)
{
    App& app = turn.app;
    moments.world_tick = greater(app.session->earliest, app.session->world->clock.now - moments_shown);
    app.decoration = cut_to(app.decoration, world_at(*app.session, moments.world_tick, turn.machine));
    app.pace = {slow_motion, 0};
}

void hide(LastMoments&, Turn& turn)
{
    turn.app.decoration = cut_to(turn.app.decoration, turn.app.session->present);
    turn.app.pace = {};
}

Transition update(LastMoments& moments, Turn& turn, const Event& event)
{
    App& app = turn.app;
    // A player who is still hammering the buttons has not asked for anything.
    constexpr Ticks deaf_for = 12;
    const bool asks_to_skip =
        nav_of(event) == Nav::accept || nav_of(event) == Nav::back || is_press(event, mouse::left);
    if (app.decoration.age > deaf_for && asks_to_skip) return replace_with(Ended{});
    if (!std::holds_alternative<Tick>(event) || app.pace.advance() == 0) return {};
    const Session& session = *app.session;
    Snapshot next = app.decoration.now;
    if (moments.world_tick < session.world->clock.now) {
        next = std::make_shared<const World>(
            step(*next, session.past.input_at(moments.world_tick++), turn.machine.tick));
    } else if (++moments.lingered > pause_at_the_end) {
        return replace_with(Ended{});
    }
    decorate(app.decoration, std::move(next), turn.effects);
    return {};
}

} // namespace ember
