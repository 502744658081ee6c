#pragma once

#include "content/files.hpp"
#include "engine/background.hpp"
#include "screens/app.hpp"

namespace ember {

/// Writes each run to files as it is played, on a thread of its own.
class Recorder {
public:
    /// `files_for` names the files for a run that is beginning.
    explicit Recorder(std::function<std::vector<Path>(const Session&)> files_for);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Good while the recorder lives.
    AppFold::Middleware middleware();

    /// Ends the recording under way, and waits until it is on disk. Returns what went wrong since the last
    /// call, if anything did.
    std::string finish();

private:
    struct Tape;

    void note(const Session& session, const Effect& effect);
    /// A designer has gone back and plays on from there.
    void follow_back_to(Ticks tick);
    void post(std::function<void(Tape&)> job);

    std::function<std::vector<Path>(const Session&)> choose_files;
    std::unique_ptr<Tape> tape; ///< Only the background thread touches it while there are jobs.
    std::optional<Session> latest;
    Background background;
};

/// A new file among the user's recordings. Makes room for it by deleting all but the newest 19.
Path next_recording_in(const Path& user_folder, const std::string& level);

std::optional<Path> newest_recording_in(const Path& user_folder);

} // namespace ember
