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
        Ticks age = 0;             ///< Below zero while it waits to begin.
        bool is_underfoot = false; ///< Drawn behind all that stands.
    };

    struct Number {
        int amount = 0;
        Vec2 at{};
        Ticks age = 0;
    };

    /// A ring that spreads to `radius`.
    struct Ripple {
        Vec2 at{};
        float radius = 0;
        Pixel colour = 0;
        Ticks age = 0;
    };

    struct Bolt {
        Vec2 from{};
        Vec2 to{};
        std::uint32_t shape = 0; ///< Seeds its kinks.
        Ticks age = 0;
    };

    struct Assists {
        bool flashes = true;
        bool outlines = false; ///< A bright line round players, foes and hostile shots.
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
    Assists assists;
    Ticks age = 0;
    Ticks hit_stop = 0;
    Ticks hurt_glow = 0;
    float drain = 0; ///< How far the colour has gone, up to 1.
    std::vector<Spark> sparks;
    std::vector<Flourish> flourishes;
    std::vector<Number> numbers;
    std::vector<Ripple> ripples;
    std::vector<Bolt> bolts;
    std::vector<Scorch> scorches;
    std::vector<Flash> flashes; ///< By id.
};

constexpr Ticks number_life = 36;
constexpr Ticks ripple_life = 14;
constexpr Ticks bolt_life = 8;
constexpr Ticks scorch_life = 600;

/// Starts afresh on a world, keeping only the zoom and the assists.
Decoration cut_to(const Decoration& old, Snapshot world);

/// One tick on, showing `world`: the next one, the one before, or the same again.
void decorate(Decoration& decoration, Snapshot world, Effects& effects);

/// Adds the look and sound of what a tick did to the session itself: rewinds, charges and endings.
void decorate(Decoration& decoration, const Standing& before, const Session& session, Effects& effects);

} // namespace ember
