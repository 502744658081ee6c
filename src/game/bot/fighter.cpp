#include "game/bot/fighter.hpp"

#include "engine/random.hpp"
#include "game/bot/footwork.hpp"
#include "game/bot/targeting.hpp"

namespace ember {

Controls Fighter::act(const Session& session)
{
    const World& world = *session.present;
    notice_jumps_in_time(session);
    controls.dash = false;
    controls.joined = seat > 1;
    if (session.tick >= next_look) {
        next_look = session.tick + skill.reaction;
        if (const std::optional<Survey> seen = survey(world, seat, skill.reaction)) plan(session, *seen);
    }
    // Its eyes follow the target between looks.
    target_at += target_velocity * seconds_per_tick;
    if (controls.fire) controls.aim = unit(turned(target_at - place_of_player(world, seat), aim_error));
    return controls;
}

void Fighter::notice_jumps_in_time(const Session& session)
{
    if (std::exchange(world_tick, session.world->clock.now) <= session.world->clock.now) return;
    next_look = 0;
    fired_for = 0;
    last_damage = session.tick;
    circling = -circling; // so as not to walk in the echo's steps
}

void Fighter::plan(const Session& session, const Survey& seen)
{
    const World& world = *session.present;
    const Terrain& terrain = level_of(world).terrain;
    const int damage = session.fights.back().damage;
    if (std::exchange(damage_done, damage) != damage || seen.enemies.empty()) last_damage = session.tick;

    const Survey::Enemy* target = choose_target(seen, terrain, last_target);
    controls.fire = target != nullptr && !target->is_spared;
    fired_for = controls.fire ? fired_for + skill.reaction : 0;
    // A ring must be up before the foes reach it.
    if (seen.shots_orbit && target == nullptr) controls.fire = true;
    if (target != nullptr) {
        last_target = target->id;
        target_velocity = target->velocity * 0.5F;
        target_at = target->at + target_velocity * (target->distance / seen.shot_speed);
        aim_error = Dice({session.tick, world.clock.seed}, Entity{static_cast<Word>(seat)}, name_of("bot"))
                        .between(-skill.aim_error, skill.aim_error);
    }
    constexpr Ticks lapse = 50;
    Dice attention({session.tick / lapse, world.clock.seed}, Entity{static_cast<Word>(seat)},
                   name_of("lapse"));
    // What it has seen before does not catch it out.
    const bool lapses = attention.fraction() < skill.lapses && world.clock.now >= session.furthest;
    const Vec2 wanted = wish(session, seen, target);
    const Footwork footwork =
        lapses ? Footwork{unit(wanted), false} : choose_footwork(seen, terrain, wanted, controls.move);
    controls.move = footwork.move;
    controls.dash = footwork.dash;
}

Vec2 Fighter::wish(const Session& session, const Survey& seen, const Survey::Enemy* target)
{
    constexpr Ticks patience = 6 * ticks_per_second;
    const Level& level = level_of(*session.present);
    if (seen.fallen_partner && length(*seen.fallen_partner - seen.at) > 14)
        return way_to(*seen.fallen_partner, seen, level) * 1.2F;
    if (seen.fallen_partner) return {};
    const bool wants_embers = skill.rewinds && session.charges < rewind_rules(session).charges;
    if (wants_embers && seen.ember && length(*seen.ember - seen.at) < 130)
        return way_to(*seen.ember, seen, level) * 0.7F;
    if (seen.enemies.empty()) return {};

    // The longer nothing gets hurt, the more it will risk to change that.
    const Ticks fruitless = session.tick - last_damage;
    const float boldness = 1 + static_cast<float>(lesser(fruitless / patience, 8));
    const Survey::Enemy& goal = worthiest(seen);
    const bool is_out_of_reach = goal.distance > seen.shot_range || !level.terrain.sees(seen.at, goal.at);
    if (target == nullptr || (is_out_of_reach && target->distance > 60))
        return way_to(goal.at, seen, level) * boldness;
    return circle(seen, *target, level.terrain, fruitless > patience) * boldness;
}

Vec2 Fighter::circle(const Survey& seen, const Survey::Enemy& target, const Terrain& terrain,
                     bool is_impatient)
{
    constexpr float usual = 85;
    constexpr float close = 48; // from where it outruns a turning shield
    const bool has_shield = target.shield != Vec2{};
    const Vec2 towards = unit(target.at - seen.at);
    const float distance = has_shield || is_impatient || seen.shots_orbit ? close : usual;
    // Away from the side that the shield is on.
    if (const float side = dot(target.shield, across(towards)); std::abs(side) > 0.3F)
        circling = side > 0 ? -1 : 1;
    if (terrain.cast(seen.at, across(towards) * (circling * 20)).along < 1) circling = -circling;
    return towards * within((target.distance - target.radius - distance) / 60, -0.5F, 0.8F) +
           across(towards) * (circling * (has_shield ? 0.9F : 0.35F));
}

Vec2 Fighter::way_to(Vec2 goal, const Survey& seen, const Level& level)
{
    if (level.terrain.sees(seen.at, goal) && length(goal - seen.at) < 48) return unit(goal - seen.at);
    if (std::exchange(charted, &level) != &level) route.reset();
    const auto tiles_away =
        static_cast<int>(length(goal - seen.at) / lesser(level.terrain.tile.x, level.terrain.tile.y));
    // Most walks are not much longer than the straight line, and a short search is quick.
    for (const int reach : {(tiles_away / 4 + 2) * 6, FlowField::longest_reach}) {
        route = FlowField(level.terrain, {&goal, 1}, lesser(reach, FlowField::longest_reach),
                          route ? &*route : nullptr);
        if (route->route(seen.at).steps != FlowField::out_of_reach) break;
    }
    return unit(route->route(seen.at).next - seen.at);
}

} // namespace ember
