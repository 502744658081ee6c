#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Paradoxed {
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("paradoxed", "A player and an echo hurt one foe together.",
                     detail_of<&Paradoxed::at>("at"));
    }
};

} // namespace ember
