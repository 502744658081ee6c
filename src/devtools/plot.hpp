#pragma once

#include "game/recording.hpp"

namespace ember {

/// The number at one path, for every tick of a history. The past is worked out a little at a time.
class Plot {
public:
    /// Throws BadInput for a path that is not a number or a flag.
    Plot(std::string plotted, const Session& session);

    void note(const Session& session);

    /// The ticks from this one on have changed, or gone.
    void forget_from(Ticks tick);

    /// Works out one more tick of the past. False when there is none left.
    bool catch_up(const Recording& recording);

    /// Null where the value was not there, or is not yet known.
    std::optional<float> at(Ticks tick) const;

    std::string path;

private:
    std::vector<std::optional<float>> samples; ///< By tick.
    Ticks known_until = -1;                    ///< Every tick up to this one has been looked at.
    std::optional<Session> cursor;
};

} // namespace ember
