#pragma once

#include "screens/camera.hpp"

namespace ember {

/// All that is shown and is not the world. It follows from the worlds' events, is never hashed, and never
/// feeds back into them.
struct Decoration {
    struct Spark {
        Vec2 at{};
        Vec2 per_tick{};
        Pixel colour = 0;
        Ticks left = 0;
    };

    /// A sprite that plays once.
    struct Flourish {
        Name sheet = Name::none;
        Vec2 at{};
        Ticks age = 0;
    };

    struct Number {
        int amount = 0;
        Vec2 at{};
        bool is_great = false;
        Ticks age = 0;
    };

    /// A mark on the ground, which a rewind takes back.
    struct Scorch {
        Name sheet = Name::none;
        Vec2 at{};
        Ticks world_tick = 0;
    };

    struct Flash {
        Entity who = Entity::none;
        Ticks left = 0;
    };

    Snapshot before; ///< Drawing blends from this world to the next.
    Snapshot now;
    Camera camera;
    Ticks age = 0;
    Ticks hit_stop = 0;
    Ticks hurt_glow = 0;
    float drain = 0; ///< How far the colour has gone, up to 1.
    std::vector<Spark> sparks;
    std::vector<Flourish> flourishes;
    std::vector<Number> numbers;
    std::vector<Scorch> scorches;
    std::vector<Flash> flashes; ///< By id.
};

constexpr Ticks number_life = 36;
constexpr Ticks scorch_life = 900;

/// Starts afresh on a world, keeping only the zoom.
Decoration cut_to(const Decoration& old, Snapshot world);

/// One tick on, showing `world`: the next one, the one before, or the same again.
void decorate(Decoration& decoration, Snapshot world, Effects& effects);

/// Adds the look and sound of what a tick did to the session itself: rewinds, charges and endings.
void decorate(Decoration& decoration, const Standing& before, const Session& session, Effects& effects);

} // namespace ember
