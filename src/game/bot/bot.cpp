#include "game/bot/bot.hpp"

#include "engine/random.hpp"
#include "game/bot/footwork.hpp"
#include "game/flow_field.hpp"

namespace ember {
namespace {

class Bot {
public:
    explicit Bot(Skill level) : skill(level) {}

    AllControls operator()(const Session& session)
    {
        const World& world = *session.present;
        if (session.phase == Phase::picking) return {Controls{.pick = 1}};
        if (keeps_rewinding(session)) return {Controls{.rewind = true}};
        controls.dash = false;
        if (session.tick >= next_look) {
            next_look = session.tick + skill.reaction;
            if (const std::optional<Survey> seen = survey(world)) plan(session, *seen);
        }
        // Its eyes follow the target between looks.
        target_at += target_velocity * seconds_per_tick;
        if (controls.fire) controls.aim = unit(turned(target_at - place_of_player(world), aim_error));
        return {controls};
    }

private:
    bool keeps_rewinding(const Session& session)
    {
        if (skill.rewinds && session.phase == Phase::offering && rewind_left == 0) start_rewind(150);
        if (rewind_left == 0) return false;
        if (--rewind_left == 0) next_look = 0;
        return true;
    }

    void start_rewind(Ticks length)
    {
        rewind_left = length;
        last_health = 0;
        circling = -circling; // so as not to walk in the echo's steps
    }

    void consider_rewind(const Session& session, const Survey& seen)
    {
        const bool was_hurt = seen.health < std::exchange(last_health, seen.health);
        if (!skill.rewinds || !can_rewind(session)) return;
        const bool has_plenty = session.charges >= rewind_rules(session).charges;
        int health_near = 0;
        for (const Survey::Enemy& enemy : seen.enemies)
            health_near += enemy.distance < 130 ? lesser(enemy.health, 1000) : 0;
        const bool has_a_full_past = session.world->clock.now == session.furthest &&
                                     session.furthest - session.earliest == longest_rewind;
        if (was_hurt && (session.charges > 1 || seen.health <= 1))
            start_rewind(130);
        else if (has_plenty && has_a_full_past && health_near >= 300 && fired_for > 200)
            start_rewind(200);
    }

    static const Survey::Enemy* choose_target(const Survey& seen, const Terrain& terrain)
    {
        const Survey::Enemy* best = nullptr;
        float best_cost = 1e18F;
        for (const Survey::Enemy& enemy : seen.enemies) {
            if (enemy.distance > lesser(seen.shot_range, 260.0F)) break;
            const float cost = enemy.distance + static_cast<float>(lesser(enemy.health, 100)) * 0.2F;
            if (cost >= best_cost || !terrain.sees(seen.at, enemy.at)) continue;
            best = &enemy;
            best_cost = cost;
        }
        return best;
    }

    Vec2 way_to(Vec2 goal, const Survey& seen, const World& world)
    {
        const Level& level = level_of(world);
        if (std::exchange(charted, &level) != &level) route.reset();
        const auto tiles_away =
            static_cast<int>(length(goal - seen.at) / lesser(level.terrain.tile.x, level.terrain.tile.y));
        // Most walks are not much longer than the straight line, and a short search is quick.
        for (const int reach : {(tiles_away / 8 + 2) * 16, FlowField::longest_reach}) {
            route = FlowField(level.terrain, {&goal, 1}, lesser(reach, FlowField::longest_reach),
                              route ? &*route : nullptr);
            if (route->route(seen.at).steps != FlowField::out_of_reach) break;
        }
        return unit(route->route(seen.at).next - seen.at);
    }

    Vec2 wish(const Session& session, const Survey& seen, const Survey::Enemy* target)
    {
        const World& world = *session.present;
        const bool wants_embers = skill.rewinds && session.charges < rewind_rules(session).charges;
        if (wants_embers && seen.ember && length(*seen.ember - seen.at) < 130)
            return way_to(*seen.ember, seen, world) * 0.7F;
        if (seen.enemies.empty()) return {};
        if (target == nullptr) return way_to(seen.enemies[0].at, seen, world);
        constexpr float fighting_distance = 85;
        const Vec2 towards = unit(target->at - seen.at);
        const Vec2 around = across(towards) * circling;
        if (level_of(world).terrain.cast(seen.at, around * 20.0F).along < 1) circling = -circling;
        return towards * within((target->distance - target->radius - fighting_distance) / 60, -0.5F, 0.8F) +
               around * 0.35F;
    }

    void plan(const Session& session, const Survey& seen)
    {
        const World& world = *session.present;
        const Terrain& terrain = level_of(world).terrain;
        const Survey::Enemy* target = choose_target(seen, terrain);
        controls.fire = target != nullptr;
        fired_for = target != nullptr ? fired_for + skill.reaction : 0;
        if (target != nullptr) {
            target_velocity = target->velocity * 0.5F;
            target_at = target->at + target_velocity * (target->distance / seen.shot_speed);
            aim_error = Dice({session.tick, world.clock.seed}, Entity::none, name_of("bot"))
                            .between(-skill.aim_error, skill.aim_error);
        }
        const Footwork footwork = choose_footwork(seen, terrain, wish(session, seen, target), controls.move);
        controls.move = footwork.move;
        controls.dash = footwork.dash;
        consider_rewind(session, seen);
    }

    Skill skill;
    Controls controls;
    Ticks next_look = 0;
    Ticks rewind_left = 0;
    Ticks fired_for = 0;
    int last_health = 0;
    float circling = 1;
    float aim_error = 0;
    Vec2 target_at{};
    Vec2 target_velocity{};
    const Level* charted = nullptr; ///< Only compared, to notice another map.
    std::optional<FlowField> route;
};

} // namespace

std::optional<Skill> find_skill(std::string_view name)
{
    const auto* found = std::ranges::find(skills, name, &Skill::name);
    return found == skills.end() ? std::nullopt : std::optional(*found);
}

Pilot bot_pilot(Skill skill)
{
    return Bot(skill);
}

} // namespace ember
