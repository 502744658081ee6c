#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Timeless {
    static constexpr auto describe()
    {
        return component("timeless", "A rewind does not move, heal, revive or unmake it.");
    }
};

} // namespace ember
