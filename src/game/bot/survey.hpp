#pragma once

#include "game/session.hpp"

namespace ember {

/// What the bot sees when it looks.
struct Survey {
    struct Enemy {
        Entity id = Entity::none;
        Vec2 at{};
        Vec2 velocity{};
        float radius = 0;
        float speed = 0;
        float distance = 0;
        int health = 0;
        Vec2 shield{};          ///< The way it faces, or zero.
        bool is_source = false; ///< A boss, or something that makes more.
        bool is_marked = false; ///< An echo has just hurt it, so a hit would make a paradox.
        bool is_spared = false; ///< A twin that must wait for the other to weaken.
    };

    /// Something that will hurt along a line or where it lies: a shot, a charge or a blast.
    struct Hazard {
        Vec2 at{};
        Vec2 velocity{};
        float radius = 0;
        float delay = 0; ///< Seconds until it moves.
    };

    Vec2 at{};
    float radius = 0;
    float speed = 0;
    bool can_dash = false;
    float shot_speed = 1;
    float shot_range = 0;
    bool shots_orbit = false;

    std::vector<Enemy> enemies; ///< The nearest few dozen and the nearest sources, nearest first.
    std::vector<Hazard> hazards;
    std::optional<Vec2> ember; ///< The nearest.
    std::optional<Vec2> fallen_partner;
};

/// Null if the seat is empty. A danger that is younger than `reaction` goes unseen.
std::optional<Survey> survey(const World& world, int seat, Ticks reaction);

std::vector<Survey::Hazard> hazards_near(const World& world, Vec2 at, Ticks reaction);

Vec2 place_of_player(const World& world, int seat);

} // namespace ember
