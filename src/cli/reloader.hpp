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
             const Problems& first_problems, std::function<void()> start_again);

    /// The run whose rules are to be kept up to date.
    void follow(const Recipe& followed, std::shared_ptr<const Rules> loaded);
    void await_mending(const Recipe& wanted, const Problem& problem);

    /// Looks for changes until the thread is destroyed.
    std::jthread watch(std::function<void()> sounds_changed);

private:
    /// What has changed and is not yet reloaded.
    struct Stale {
        bool rules = false;
        bool media = false;
        bool sounds = false;
    };

    void look(const std::function<void()>& sounds_changed);
    std::set<Path> watched_paths() const;
    void reload_media();

    /// False if it would rather wait.
    bool reload_rules(bool has_long_been_still);
    void show_problems();

    const Library* library;
    EventQueue* queue;
    std::function<void()> restart;
    FolderWatch folders;
    Stale stale;
    Instant last_change;

    std::recursive_mutex lock; ///< A run may begin on the fold's thread during a look.
    std::optional<Recipe> recipe;
    std::shared_ptr<const Rules> rules; ///< Null while a run waits to be mended.
    std::shared_ptr<const Media> media;
    Problems rules_problems;
    Problems media_problems;
};

} // namespace ember
