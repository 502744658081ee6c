#pragma once

#include "devtools/history.hpp"

namespace ember {

constexpr Ticks what_if_span = 5 * ticks_per_second;

/// Where one entity goes.
struct Trail {
    Name kind = Name::none;
    Ticks first = 0; ///< The tick of the first point; there is one for each tick after it.
    std::vector<Vec2> points;
    bool ends = false; ///< The entity goes before the span does.

    bool operator==(const Trail&) const = default;
};

/// The next seconds.
struct Future {
    std::map<Entity, Trail> trails;
    Session end;
};

/// Plays on under the controls that the history has, and with none where it has none. It stops at a change of
/// level; in a horde it looks less far, and follows only those who are near `focus`.
Future foresee(Session session, const History& history, Vec2 focus, const Machine& machine = {});

} // namespace ember
