#pragma once

#include "content/folder_watch.hpp"
#include "content/load_rules.hpp"
#include "platform/event_queue.hpp"

#include <thread>

namespace ember {

/// Watches the assets, and sends the fold what changes. What cannot be read is shown, and the last good
/// version stays.
class Reloader {
public:
    /// `start_again` is called when a run that could not start may have been mended.
    Reloader(const Library& source, EventQueue& events, std::shared_ptr<const Media> first_media,
             Problems first_problems, std::function<void()> start_again);

    /// The run whose rules are to be kept up to date.
    void follow(const Recipe& followed, std::shared_ptr<const Rules> loaded);
    void await_mending(const Recipe& wanted, const Problem& problem);

    /// Looks for changes until the thread is destroyed.
    std::jthread watch(std::function<void()> sounds_changed);

    /// Reloads what has changed and has since stayed the same for one look.
    void look(Instant now, const std::function<void()>& sounds_changed);

private:
    /// What has changed and is not yet reloaded.
    struct Stale {
        bool rules = false;
        bool media = false;
        std::set<Path> sounds;
    };

    std::set<Path> watched_paths() const;
    void note_change(const Path& file);
    void reload_sounds(const std::function<void()>& sounds_changed);
    void reload_media();
    void reload_rules(Instant now);
    void adopt(Rules fresh);
    void show_problems();

    Library library;
    EventQueue* queue;
    std::function<void()> restart;

    std::recursive_mutex lock; ///< A run may begin on the fold's thread during a look.
    FolderWatch folders;
    Stale stale;
    Instant last_change;
    std::optional<Instant> next_try = Instant{}; ///< When to read the rules though no file has changed.

    std::optional<Recipe> recipe;
    std::shared_ptr<const Rules> rules; ///< Null while a run waits to be mended.
    std::shared_ptr<const Media> media;
    Problems rules_problems;
    Problems media_problems;
    Problems sound_problems;
    std::string shown;
};

} // namespace ember
