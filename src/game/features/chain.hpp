#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Arced {
    Vec2 from{};
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("arced", "A chain leapt from one victim to the next.", detail_of<&Arced::from>("from"),
                     detail_of<&Arced::at>("at"));
    }
};

} // namespace ember
