#pragma once

#include "engine/background.hpp"
#include "screens/events.hpp"
#include "store/recording_reader.hpp"
#include "store/vault.hpp"

namespace ember {

/// Keeps the settings, progress, scores and suspended runs in the player's folder. Saving returns at once,
/// and is done on a thread of its own; loading waits for it.
class Keeper {
public:
    /// `reply` gets what the player should be told, and the saved runs whenever they change, on either
    /// thread.
    Keeper(const Path& folder, std::function<void(Event)> reply);

    Settings settings();
    Profile profile();
    std::shared_ptr<const Ghost> ghost(int date);

    /// A new run gets a file of its own, so that it takes the place of no other.
    void begin_run();

    /// The run takes a new file too, as another copy of the game may have it open. Throws BadInput.
    RunLoaded resume(const std::string& id, const ReadingOptions& reading);

    void keep(const SettingsChanged& changed);
    void keep(const JournalGrew& grew);
    void keep(const SuspendRun& run);
    void keep(const RunEnded& ended);
    void keep(const DiscardRun& run);

    /// Returns when all is on disk.
    void catch_up() { background.catch_up(); }

private:
    std::vector<SavedRun> saved_runs();
    void write_run(const SuspendRun& run);
    void write_score(const RunEnded& ended);

    std::function<void(Event)> send;

    // Only the background thread touches these while it has jobs.
    Vault vault;
    std::string run_id;
    std::optional<std::string> resumed_from; ///< Until the run has been saved under its new id.

    Background background;
};

} // namespace ember
