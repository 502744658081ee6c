#pragma once

#include "game/recipe.hpp"
#include "game/recording.hpp"

namespace ember {

/// One event, outside any list.
struct Received {
    const RecordType* type = nullptr;
    std::vector<Word> words;

    static Received from(const EventList& list, std::size_t index);
    bool mentions(Entity entity) const;
};

/// The last change to a value.
struct Cause {
    std::string path;
    Ticks tick = 0; ///< At which the new value was first seen; with no system, how far back it is the same.
    std::string
        system; ///< Or `(edit)`, `(rewind)`, `(new level)` or `(session)`. Empty if nothing changed it.
    std::optional<Property> from; ///< Null where the entity or the component was not there.
    std::optional<Property> to;
    std::vector<Received> events; ///< Those that the system was given for the entity.
};

/// As `value_at`, but null where a kind then lacked the component.
std::optional<Property> value_then(const Session& session, const std::string& path);

/// Plays the recording again, from the keyframe before `now` backwards, until it sees the value at `path`
/// change; then runs that tick a system at a time. Throws BadInput for a path that names nothing.
Cause why(const Recording& recording, const Session& now, const std::string& path);

} // namespace ember
