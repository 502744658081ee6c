#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Label {
    Name title = Name::none;
    Name help = Name::none;

    static constexpr auto describe()
    {
        return component("label", "What players are told about this kind.",
                         tuning<&Label::title>("title", name_of_a("text"), "Its name."),
                         tuning<&Label::help>("help", name_of_a("text"), "A sentence or two."));
    }
};

} // namespace ember
