#pragma once

#include "screens/app.hpp"

namespace ember {

/// A recording that grows in memory as a session is played, with keyframes as close as a budget allows.
class History {
public:
    explicit History(const Session& start, std::size_t keyframe_budget = std::size_t{256} << 20);
    explicit History(Recording opened) : all(std::move(opened)) {}

    /// Notes the tick or the amendment that an update made, if it made one.
    void follow(const AppFold::Updated& updated);

    /// Gives up what happened after the tick, but keeps the controls, as `ahead`.
    void cut_after(Ticks tick);

    /// Those that were given at a tick, in this line of play or in the one given up.
    std::optional<AllControls> controls_at(Ticks tick) const;

    /// The last tick that known controls lead to.
    Ticks horizon() const { return all.last_tick() + static_cast<Ticks>(ahead.size()); }
    void forget_ahead() { ahead.clear(); }

    const Recording& recording() const { return all; }

    /// The most that the keyframes and the controls can cost.
    std::size_t bytes() const;

private:
    void advanced(const AllControls& controls, const Session& after);
    void thin();

    Recording all;
    std::deque<AllControls> ahead;
    std::map<Ticks, std::size_t> keyframe_bytes; ///< Of those made here; a file's stay compressed.
    std::size_t budget = std::size_t{256} << 20;
    Ticks stride = ticks_per_second;
};

} // namespace ember
