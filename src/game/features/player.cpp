#include "game/features/player.hpp"

#include "game/features/feature.hpp"
#include "game/input.hpp"

namespace ember {
namespace {

Next<Intent, Heading> read_controls(const Player& player, const Heading& heading, const Input& input,
                                    const Down* down)
{
    if (down != nullptr) return {Intent{}, heading};
    const Controls& controls = input.controls[within(player.seat, 1, most_players) - 1];
    return {{no_longer_than(controls.move, 1), controls.fire, controls.dash, controls.wand},
            {squared(controls.aim) > 1e-12F ? unit(controls.aim) : heading.way}};
}

Velocity walk(const Player& player, const Intent& intent, const Movement& movement, const Velocity& velocity)
{
    // A dash leaves it faster than it can walk.
    const Vec2 now = no_longer_than(velocity.per_second, movement.speed);
    const Vec2 wanted = intent.move * movement.speed;
    if (player.run_up == 0) return {wanted};
    return {now + no_longer_than(wanted - now, movement.speed / static_cast<float>(player.run_up))};
}

Position round_corners(const Player& player, const Intent& intent, const Position& position, const Body& body,
                       const Movement& movement, const Terrain& terrain)
{
    const int axis = std::abs(intent.move.x) > std::abs(intent.move.y) ? 0 : 1;
    if (std::abs(intent.move[1 - axis]) * 3 >= std::abs(intent.move[axis])) return position;
    Vec2 ahead{};
    ahead[axis] = intent.move[axis] < 0 ? -1 : 1;
    const auto is_clear = [&](Vec2 from) {
        return squared(terrain.slide(from, ahead, body.radius) - from) > 0.5F;
    };
    if (is_clear(position.at)) return position;
    for (int pixel = 1; static_cast<float>(pixel) <= player.corner_help; ++pixel) {
        for (const int side : {pixel, -pixel}) {
            const Vec2 aside = across(ahead) * static_cast<float>(side);
            if (!is_clear(terrain.slide(position.at, aside, body.radius))) continue;
            return {terrain.slide(position.at, no_longer_than(aside, movement.speed * seconds_per_tick),
                                  body.radius)};
        }
    }
    return position;
}

} // namespace

void add_player(Registry& registry)
{
    registry.add(make_system<read_controls>("read_controls", "Gives each player their controls."));
    registry.add(make_system<walk>("walk", "Brings players up to the speed that they ask for."));
    registry.add(
        make_system<round_corners>("round_corners", "Eases players past corners that they only just catch."));
}

} // namespace ember
