#pragma once

#include "game/features/motion.hpp"

namespace ember {

/// Each is the name of a tag in a sprite sheet.
enum class Act : std::int32_t { idle, run, cast, run_cast, dash, down, hop, windup, bite };
constexpr Measure acts = one_of("idle run cast run_cast dash down hop windup bite");

struct Pose {
    Act act = Act::idle;
    Ticks since = 0;

    static constexpr auto describe()
    {
        return component("pose", "What it is seen doing.",
                         state<&Pose::act>("act", acts, "The tag to play; a sheet without it plays `idle`."),
                         state<&Pose::since>("since", seconds(0, 3e7), "When that began."));
    }

    Pose doing(Act next, Ticks now) const { return {next, either(next == act, since, now)}; }
};

struct Sprite {
    Name sheet = Name::none;
    Name tag = Name::none;

    using Needs = Types<Position, Pose>;
    static constexpr auto describe()
    {
        return component(
            "sprite", "How it looks. It is mirrored while it heads left.",
            tuning<&Sprite::sheet>("sheet", name_of_a("sprite"), "A file in `sprites/`, without its ending."),
            tuning<&Sprite::tag>("tag", name_of_a("tag"),
                                 "A tag to play all the time, in place of those named for its poses."));
    }
};

struct Glow {
    int colour = 0xffa030;
    Flag sparks;

    static constexpr auto describe()
    {
        return component(
            "glow", "Lights the ground round it.",
            tuning<&Glow::colour>("colour", amount("0xRRGGBB", 0, 0xffffff), "Of the light and the sparks."),
            tuning<&Glow::sparks>("sparks", unmeasured, "Whether it trails sparks."));
    }
};

struct Ending {
    Name effect = Name::none;
    Name sound = Name::none;

    static constexpr auto describe()
    {
        return component("ending", "What is seen and heard when one of this kind dies or is spent.",
                         tuning<&Ending::effect>("effect", name_of_a("sprite"), "Played once where it was."),
                         tuning<&Ending::sound>("sound", name_of_a("sound"), "Played once."));
    }
};

} // namespace ember
