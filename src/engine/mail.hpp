#pragma once

#include "engine/id_set.hpp"
#include "engine/world.hpp"

namespace ember {

/// A tick's events of one type, grouped by the entity in their first field and otherwise in their order.
struct Mail {
    explicit Mail(const EventList& events);

    EventList sorted;
    std::vector<Entity> addressees; ///< One for each event.
    IdSet set;

    /// How many events, from `first` on, go to the same entity.
    std::size_t run_length(std::size_t first) const
    {
        std::size_t end = first + 1;
        while (end < addressees.size() && addressees[end] == addressees[first]) ++end;
        return end - first;
    }
};

} // namespace ember
