#include "cli/reloader.hpp"

#include "content/load_media.hpp"
#include "content/stray_files.hpp"
#include "platform/audio.hpp"

#include <spdlog/spdlog.h>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr auto between_looks = 15ms;

/// A file that is half written can be good TOML that lacks its last lines. Taking a component or a value from
/// live entities loses their state, so a change that takes any away must stand this long first.
constexpr auto patience_with_losses = 1s;

/// What mends a level may be a file that was missing, and so is not watched.
constexpr auto between_tries = 1s;

std::size_t fields_written(const Rules& rules, Name kind)
{
    const auto ancestry = rules.ancestry.find(kind);
    return ancestry == rules.ancestry.end() ? 0 : ancestry->second.own.size();
}

bool loses_anything(const Rules& before, const Rules& after)
{
    return std::ranges::any_of(before.kinds.prototypes, [&](const auto& kind) {
        const Row* now = after.kinds.find(kind.first);
        return now == nullptr || (kind.second.archetype->set & ~now->archetype->set).any() ||
               fields_written(after, kind.first) < fields_written(before, kind.first);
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

void add_problems(Problems& all, const Problems& more)
{
    all.insert(all.end(), more.begin(), more.end());
}

} // namespace

Reloader::Reloader(const Library& source, EventQueue& events, std::shared_ptr<const Media> first_media,
                   Problems first_problems, std::function<void()> start_again)
    : library{source.assets.remembering(), source.registry},
      queue(&events),
      restart(std::move(start_again)),
      media(std::move(first_media)),
      media_problems(std::move(first_problems))
{
    stale.media = true;
    folders.changes(watched_paths());
}

void Reloader::follow(const Recipe& followed, std::shared_ptr<const Rules> loaded)
{
    const std::scoped_lock guard(lock);
    recipe = followed;
    rules = std::move(loaded);
    rules_problems.clear();
    // Reading it all once now shows its flaws, and makes the first real reload as quick as the rest.
    next_try = Instant{};
    shown = "?"; // Someone else may have shown a notice about the run before.
    show_problems();
}

void Reloader::await_mending(const Recipe& wanted, const Problem& problem)
{
    const std::scoped_lock guard(lock);
    follow(wanted, nullptr);
    rules_problems = {problem};
    show_problems();
}

std::jthread Reloader::watch(std::function<void()> sounds_changed)
{
    return std::jthread([this, on_sounds = std::move(sounds_changed)](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            try {
                look(std::chrono::steady_clock::now(), on_sounds);
            } catch (const std::exception& error) {
                spdlog::error("{}", error.what());
                stale = {};
            }
            std::this_thread::sleep_for(between_looks);
        }
    });
}

void Reloader::look(Instant now, const std::function<void()>& sounds_changed)
{
    const std::scoped_lock guard(lock);
    const std::vector<Path> changed = folders.changes(watched_paths());
    for (const Path& file : changed) note_change(file);
    if (!changed.empty()) {
        // It may still be being written.
        last_change = now;
        next_try = now;
        return;
    }
    if (!stale.sounds.empty()) reload_sounds(sounds_changed);
    if (stale.media) reload_media();
    if (next_try && now >= *next_try) reload_rules(now);
    show_problems();
}

std::set<Path> Reloader::watched_paths() const
{
    std::set<Path> paths(library.assets.roots.begin(), library.assets.roots.end());
    if (!recipe || !Path(recipe->level).has_extension()) return paths;
    const Path map = recipe->level;
    paths.insert({map, Path(map).replace_extension(".waves.toml")});
    if (!rules || !rules->levels[0]->files) return paths;
    for (const auto& file : rules->levels[0]->files->contents) paths.insert(map.parent_path() / file.first);
    return paths;
}

void Reloader::note_change(const Path& file)
{
    const Path folder = file.parent_path().filename();
    if (ending_of(file) == ".wav" || ending_of(file) == ".ogg") stale.sounds.insert(file);
    stale.media = stale.media || folder == "sprites" || folder == "fonts";
    // Even a sprite or a sound may change what definitions can name, or be a map's tiles.
    stale.rules = true;
}

void Reloader::reload_sounds(const std::function<void()>& sounds_changed)
{
    for (const Problem& problem : sound_problems) stale.sounds.insert(problem.file);
    std::vector<Path> files;
    std::ranges::copy_if(std::exchange(stale.sounds, {}), std::back_inserter(files), is_there);
    sound_problems = check_sounds(files);
    if (!sound_problems.empty()) return;
    sounds_changed();
    spdlog::info("reloaded the sounds");
}

void Reloader::reload_media()
{
    stale.media = false;
    media_problems.clear();
    Media fresh = load_media(library.assets, media_problems);
    if (!media_problems.empty()) fresh.sheets.insert(media->sheets.begin(), media->sheets.end());
    if (!fresh.font.image) fresh.font = media->font;
    media = std::make_shared<const Media>(std::move(fresh));
    // The first look only fills the memory of sheets.
    if (!stale.rules) return;
    queue->push(MediaLoaded{media});
    if (media_problems.empty()) spdlog::info("reloaded the sprites");
}

void Reloader::reload_rules(Instant now)
{
    next_try.reset();
    Findings findings;
    LoadedDefinitions loaded = load_definitions(library, library.assets.kinds(), findings.errors);
    if (findings.errors.empty() && recipe) follow_recipe(library.assets, *recipe, loaded.rules, findings);
    rules_problems = findings.errors;
    if (!findings.errors.empty()) {
        next_try = now + between_tries;
        stale.rules = true;
        return;
    }
    for (const Problems& flaws : {findings.flaws, missing_tags(loaded, *media), stray_files(library.assets)})
        add_problems(rules_problems, flaws);
    if (rules && loses_anything(*rules, loaded.rules) && now < last_change + patience_with_losses)
        next_try = last_change + patience_with_losses;
    else if (recipe)
        adopt(std::move(loaded.rules));
}

void Reloader::adopt(Rules fresh)
{
    const bool has_changed = std::exchange(stale.rules, false);
    if (!rules) return restart();
    if (!has_changed) return;
    share_unchanged_levels(*rules, fresh);
    rules = std::make_shared<const Rules>(std::move(fresh));
    queue->push(Amend{rules});
    spdlog::info("reloaded the definitions");
}

void Reloader::show_problems()
{
    Problems all = rules_problems;
    add_problems(all, media_problems);
    add_problems(all, sound_problems);
    sort_problems(all);
    std::string text;
    for (Problem problem : all) {
        // The screen is narrow, and the designer knows where the assets are.
        problem.file = library.assets.inner_path(problem.file).value_or(problem.file);
        text += problem.text() + "\n";
    }
    if (std::exchange(shown, text) == text) return;
    for (const Problem& problem : all) spdlog::error("{}", problem.text());
    queue->push(Notice{text});
}

} // namespace ember
