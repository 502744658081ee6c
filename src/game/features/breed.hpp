#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Born {
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("born", "A pair had young.", detail_of<&Born::at>("at"));
    }
};

} // namespace ember
