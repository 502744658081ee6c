#pragma once

#include "engine/definitions.hpp"
#include "engine/world.hpp"

namespace ember {

struct CountsAs {
    Name kind = Name::none;

    static constexpr auto describe()
    {
        return component("counts_as", "Has this kind counted with another, of which it is a variety.",
                         tuning<&CountsAs::kind>("kind", name_of_a("kind"), "The other."));
    }
};

/// The kind that one of `kind` is counted with: mostly itself.
Name counted_kind(const Kinds& kinds, Name kind);

/// The entities of a kind, and of those that count as it.
int count_as(const World& world, Name kind);

} // namespace ember
