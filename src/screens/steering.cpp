#include "screens/steering.hpp"

#include "game/features/wands.hpp"

namespace ember {
namespace {

/// The way to the nearest foe that no wall hides; zero if there is none within the screen's reach.
Vec2 way_to_foe(const World& world, Vec2 from)
{
    constexpr float reach = 260;
    const Terrain& terrain = level_of(world).terrain;
    Vec2 nearest{};
    float least = squared(reach);
    for_each<Foe, Position>(world, [&](Entity, const Foe&, const Position& position) {
        const float distance = squared(position.at - from);
        if (distance >= least || !terrain.sees(from, position.at)) return;
        least = distance;
        nearest = position.at - from;
    });
    return unit(nearest);
}

/// Whether a button that may be set to toggle is on.
bool is_on(const Grip& grip, Action action, int toggles, bool& latched)
{
    if (toggles == 0) return grip.is_down(action);
    if (grip.was_tapped(action)) latched = !latched;
    return latched;
}

Controls steer_one(App& app, int seat, Vec2 at, int wand_in_hand)
{
    const Settings& settings = app.settings;
    const World& world = *app.session->present;
    const Grip grip{app.devices, settings, seat};
    Devices::Hands& hands = app.devices.hands[seat];
    // A rewind that was refused, or has ended, must not leave the toggle on.
    if (app.session->phase != Phase::rewinding) hands.rewind_latched = false;

    Controls controls;
    controls.move = grip.stick(Action::up);
    const Vec2 by_stick = unit(grip.stick(Action::aim_up));
    if (by_stick != Vec2{}) hands.points = false;
    controls.aim = by_stick != Vec2{} ? by_stick : unit(controls.move);
    if (hands.points && app.devices.pointer)
        controls.aim =
            unit(to_world(app.decoration.camera, level_of(world).terrain, *app.devices.pointer) - at);
    controls.fire = is_on(grip, Action::fire, settings.toggle_fire, hands.fire_latched) || by_stick != Vec2{};
    controls.rewind = is_on(grip, Action::rewind, settings.toggle_rewind, hands.rewind_latched);
    controls.dash = grip.is_down(Action::dash);
    controls.wand = grip.was_tapped(Action::wand) ? 3 - wand_in_hand : 0;

    const Vec2 to_foe = settings.auto_aim + settings.auto_fire > 0 ? way_to_foe(world, at) : Vec2{};
    if (to_foe != Vec2{} && settings.auto_aim != 0) controls.aim = to_foe;
    if (to_foe != Vec2{} && settings.auto_fire != 0) controls.fire = true;
    return controls;
}

} // namespace

AllControls steer(App& app)
{
    AllControls controls{};
    for_each<Player, Position, Wands>(
        *app.session->present,
        [&](Entity, const Player& player, const Position& position, const Wands& wands) {
            const int seat = within(player.seat, 1, most_players) - 1;
            controls[seat] = steer_one(app, seat, position.at, wands.held);
        });
    controls[1].joined = app.devices.second.has_value();
    app.devices.tapped.clear();
    return controls;
}

void rumble(const App& app, const Standing& before, Effects& effects)
{
    const Session& session = *app.session;
    const bool went_on = session.phase != Phase::rewinding && before.phase == Phase::playing;
    for_each<Player>(*session.present, [&](Entity id, const Player& player) {
        const Source source = app.devices.hands[within(player.seat, 1, most_players) - 1].source;
        const auto shake_if = [&](bool condition, float strength, int ms) {
            if (condition && source != Source::desk && app.settings.rumble > 0)
                effects.emplace_back(Rumble{source, strength * part_of(app.settings.rumble), ms});
        };
        shake_if(session.rewinds > before.rewinds, 0.4F, 200);
        shake_if(went_on && app.decoration.hit_stop > 0, 0.3F, 80);
        shake_if(went_on && std::ranges::count(events_of<Hurt>(*session.world), id, &Hurt::to) > 0, 1, 250);
    });
}

} // namespace ember
