#include "cli/reloader.hpp"

#include "content/load_media.hpp"

#include <spdlog/spdlog.h>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr auto between_looks = 15ms;

/// A file that is half written can be good TOML that lacks its last tables. Taking a component from live
/// entities loses its state, so a change that takes any away must stand this long first.
constexpr auto patience_with_losses = 1s;

bool loses_anything(const Rules& before, const Rules& after)
{
    return std::ranges::any_of(before.kinds.prototypes, [&](const auto& kind) {
        const Row* now = after.kinds.find(kind.first);
        return now == nullptr || (kind.second.archetype->set & ~now->archetype->set).any();
    });
}

/// So that a recording need not hold the same maps again.
void share_unchanged_levels(const Rules& before, Rules& after)
{
    for (std::size_t index = 0; index < lesser(before.levels.size(), after.levels.size()); ++index) {
        if (is_same_level(*before.levels[index], *after.levels[index]))
            after.levels[index] = before.levels[index];
    }
}

} // namespace

Reloader::Reloader(const Library& source, EventQueue& events, std::shared_ptr<const Media> first_media,
                   const Problems& first_problems, std::function<void()> start_again)
    : library(&source),
      queue(&events),
      restart(std::move(start_again)),
      media(std::move(first_media)),
      media_problems(first_problems)
{
    folders.changes(watched_paths());
    show_problems();
}

void Reloader::follow(const Recipe& followed, std::shared_ptr<const Rules> loaded)
{
    const std::scoped_lock guard(lock);
    recipe = followed;
    rules = std::move(loaded);
    rules_problems.clear();
    show_problems();
}

void Reloader::await_mending(const Recipe& wanted, const Problem& problem)
{
    follow(wanted, nullptr);
    const std::scoped_lock guard(lock);
    rules_problems = {problem};
    show_problems();
}

std::jthread Reloader::watch(std::function<void()> sounds_changed)
{
    return std::jthread([this, on_sounds = std::move(sounds_changed)](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            try {
                look(on_sounds);
            } catch (const std::exception& error) {
                spdlog::error("{}", error.what());
                stale = {};
            }
            std::this_thread::sleep_for(between_looks);
        }
    });
}

std::set<Path> Reloader::watched_paths() const
{
    std::set<Path> paths(library->assets.roots.begin(), library->assets.roots.end());
    for (const Problem& problem : rules_problems) paths.insert(problem.file);
    if (!recipe || !Path(recipe->level).has_extension()) return paths;
    paths.insert(recipe->level);
    if (!rules) return paths;
    for (const auto& file : rules->levels[0]->files->contents)
        paths.insert(Path(recipe->level).parent_path() / file.first);
    return paths;
}

void Reloader::look(const std::function<void()>& sounds_changed)
{
    const std::scoped_lock guard(lock);
    const std::vector<Path> changed = folders.changes(watched_paths());
    for (const Path& file : changed) {
        const Path folder = file.parent_path().filename();
        stale.sounds = stale.sounds || folder == "sounds" || folder == "music";
        stale.media = stale.media || folder == "sprites" || folder == "fonts";
        // A sprite or a sound that comes or goes changes what definitions may name.
        stale.rules = true;
        last_change = std::chrono::steady_clock::now();
    }
    // A file that is still changing is still being written.
    if (!changed.empty()) return;
    if (std::exchange(stale.sounds, false)) sounds_changed();
    if (std::exchange(stale.media, false)) reload_media();
    if (stale.rules)
        stale.rules = !reload_rules(std::chrono::steady_clock::now() - last_change > patience_with_losses);
}

void Reloader::reload_media()
{
    media_problems.clear();
    Media fresh = load_media(library->assets, media_problems);
    if (!media_problems.empty()) fresh.sheets.insert(media->sheets.begin(), media->sheets.end());
    if (!fresh.font.image) fresh.font = media->font;
    media = std::make_shared<const Media>(std::move(fresh));
    queue->push(MediaLoaded{media});
    if (media_problems.empty()) spdlog::info("reloaded the sprites");
    show_problems();
}

bool Reloader::reload_rules(bool has_long_been_still)
{
    Findings findings;
    Rules fresh = load_definitions(*library, library->assets.kinds(), findings.errors).rules;
    if (findings.errors.empty() && rules && loses_anything(*rules, fresh) && !has_long_been_still)
        return false;
    if (findings.errors.empty() && recipe) follow_recipe(library->assets, *recipe, fresh, findings);
    rules_problems = findings.errors;
    show_problems();
    if (!findings.errors.empty() || !recipe) return true;
    if (!rules) {
        restart();
        return true;
    }
    for (const Problem& flaw : findings.flaws) spdlog::warn("{}", flaw.text());
    share_unchanged_levels(*rules, fresh);
    rules = std::make_shared<const Rules>(std::move(fresh));
    queue->push(Amend{rules});
    spdlog::info("reloaded the definitions");
    return true;
}

void Reloader::show_problems()
{
    Problems all = rules_problems;
    all.insert(all.end(), media_problems.begin(), media_problems.end());
    sort_problems(all);
    std::string text;
    for (const Problem& problem : all) {
        spdlog::error("{}", problem.text());
        text += problem.text() + "\n";
    }
    queue->push(Notice{text});
}

} // namespace ember
