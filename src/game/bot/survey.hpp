#pragma once

#include "game/features/attack.hpp"
#include "game/session.hpp"

namespace ember {

/// What the bot sees when it looks.
struct Survey {
    struct Enemy {
        Entity id = Entity::none;
        Vec2 at{};
        Vec2 velocity{};
        Vec2 facing{};
        float radius = 0;
        float speed = 0;
        float distance = 0;
        int health = 0;
        const Archetype* archetype = nullptr;
    };

    /// Something that will hurt along a line: a shot, or a charge that has been announced.
    struct Hazard {
        Vec2 at{};
        Vec2 velocity{};
        float radius = 0;
        float delay = 0; ///< Seconds until it moves.
    };

    Vec2 at{};
    float radius = 0;
    float speed = 0;
    int health = 0;
    int most_health = 0;
    bool can_dash = false;
    float shot_speed = 1;
    float shot_range = 0;

    std::vector<Enemy> enemies; ///< The nearest few dozen, nearest first.
    std::vector<Hazard> hazards;
    std::optional<Vec2> ember; ///< The nearest.
};

/// Null if the first seat is empty.
std::optional<Survey> survey(const World& world);

/// Where the first seat's player is.
Vec2 place_of_player(const World& world);

} // namespace ember
