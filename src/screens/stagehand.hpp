#pragma once

#include "engine/definitions.hpp"
#include "engine/random.hpp"
#include "screens/decoration.hpp"

namespace ember {

/// Adds one tick's sights and sounds to the decoration, within limits: a horde must not drown the screen or
/// the ears.
class Stagehand {
public:
    Stagehand(Decoration& shown, const World& happened, Effects& sounds);

    /// Whether something there could be seen.
    bool is_near(Vec2 at) const;

    /// Whether the camera is close enough for small things to show.
    bool is_close_up() const { return decoration.camera.zoom <= 1; }

    /// One of each sound a tick is all that an ear can tell.
    void sound(Name name, Vec2 at, float volume = 1);
    void sound(std::string_view name, Vec2 at, float volume = 1) { sound(name_of(name), at, volume); }

    void flourish(Name sheet, Vec2 at) { flourish({sheet, at}); }
    void flourish(const Decoration::Flourish& shown);
    void scorch(Name sheet, Vec2 at);
    void sparks(Vec2 at, Pixel colour, int count, float speed);
    void ripple(Vec2 at, float radius, Pixel colour);
    void bolt(Vec2 from, Vec2 to);
    void flash(Entity who);

    /// Blows that come thick and fast add up in one number, where several would be unreadable.
    void number(int amount, Vec2 at);

    void shake(float pixels) { decoration.camera.shake = greater(decoration.camera.shake, pixels); }
    void stop_time(Ticks ticks) { decoration.hit_stop = greater(decoration.hit_stop, ticks); }

    /// A point at most `radius` from another.
    Vec2 somewhere_round(Vec2 at, float radius);

    Decoration& decoration;
    const World& world;
    const Kinds& kinds;

private:
    Effects* effects;
    Dice dice;
    Vec2 half_view;
    Vec2 centre;
    std::vector<Name> heard;
};

} // namespace ember
