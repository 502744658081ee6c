#pragma once

#include "game/bot/skill.hpp"
#include "game/bot/survey.hpp"
#include "game/flow_field.hpp"

namespace ember {

/// Moves and aims for one seat.
class Fighter {
public:
    Fighter(Skill level, int own_seat) : skill(level), seat(own_seat) {}

    Controls act(const Session& session);

    /// How long it has had something to cast at.
    Ticks firing_for() const { return fired_for; }

private:
    void notice_jumps_in_time(const Session& session);
    void plan(const Session& session, const Survey& seen);
    Vec2 wish(const Session& session, const Survey& seen, const Survey::Enemy* target);
    Vec2 circle(const Survey& seen, const Survey::Enemy& target, const Terrain& terrain, bool is_impatient);
    Vec2 way_to(Vec2 goal, const Survey& seen, const Level& level);

    Skill skill;
    int seat;
    Controls controls;
    Ticks next_look = 0;
    Ticks world_tick = 0;
    Ticks fired_for = 0;
    int damage_done = 0;
    Ticks last_damage = 0;
    float circling = 1;
    float aim_error = 0;
    Entity last_target = Entity::none;
    Vec2 target_at{};
    Vec2 target_velocity{};
    const Level* charted = nullptr; ///< Only compared, to notice another map.
    std::optional<FlowField> route;
};

} // namespace ember
