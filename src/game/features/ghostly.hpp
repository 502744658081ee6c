#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Ghostly {
    int colour = 0x78d8ff;

    static constexpr auto describe()
    {
        return component("ghostly", "Is drawn in one colour, and a little see-through.",
                         tuning<&Ghostly::colour>("colour", amount("0xRRGGBB", 0, 0xffffff), "That colour."));
    }
};

} // namespace ember
