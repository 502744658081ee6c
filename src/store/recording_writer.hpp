#pragma once

#include "game/recording.hpp"
#include "store/blocks.hpp"

namespace ember {

/// Turns a session into the bytes of a recording as it is played. A suspended run is a recording with one
/// keyframe and no ticks.
class RecordingWriter {
public:
    using Output = std::function<void(std::string_view)>;

    /// `version` is there for tests of other rules.
    RecordingWriter(Output destination, const Session& start, int version = rules_version);

    /// After each tick. `session` is needed only where `wants_session` says so.
    void advanced(const AllControls& controls, const Session* session);
    static bool wants_session(const Session& session);

    void amended(const Amendment& amendment);

    /// Play goes on from an earlier tick, as it stood after its amendments.
    void cut_after(Ticks earlier);

    void finish(const Session& session);

private:
    void write_keyframe(const Session& session);
    void write_ticks();
    int number_of(const std::shared_ptr<const Rules>& rules);

    Output output;
    Ticks tick = 0;
    Ticks last_keyframe = -1;
    bool is_amended = false; ///< At the present tick.
    std::vector<Controls> unwritten_controls;
    std::vector<std::uint32_t> unwritten_checks;
    std::vector<std::weak_ptr<const Rules>> known_rules;
    std::vector<std::weak_ptr<const Level>> known_levels;
};

} // namespace ember
