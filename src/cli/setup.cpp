#include "cli/setup.hpp"

#include "content/field_values.hpp"
#include "content/scenario.hpp"
#include "platform/sdl.hpp"
#include "store/recording_reader.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <spdlog/spdlog.h>

#include <fstream>
#include <thread>

namespace ember {
namespace {

/// Sets `reaction=SECONDS`, `aim=DEGREES` or `rewind=BOOL`. False for anything else.
bool adjust_skill(Skill& skill, std::string_view name, const Property& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* real = std::get_if<double>(&value);
    const double number = whole != nullptr ? static_cast<double>(*whole) : real != nullptr ? *real : -1;
    if (name == "reaction" && number >= 0 && number <= 5)
        skill.reaction = greater(static_cast<Ticks>(std::lround(number * ticks_per_second)), 1);
    else if (name == "aim" && number >= 0 && number <= 180)
        skill.aim_error = static_cast<float>(number);
    else if (name == "lapses" && number >= 0 && number <= 1)
        skill.lapses = static_cast<float>(number);
    else if (name == "rewind" && std::holds_alternative<bool>(value))
        skill.rewinds = std::get<bool>(value);
    else
        return false;
    return true;
}

/// A list of skills' names and adjustments, each laid over what came before.
Skill skill_from(Skill skill, const std::string& text)
{
    std::vector<std::string> parts;
    for (const std::string& part : boost::split(parts, text, [](char letter) { return letter == ','; })) {
        const std::size_t equals = part.find('=');
        const std::string name = boost::trim_copy(part.substr(0, equals));
        const std::optional<Skill> named = equals == std::string::npos ? find_skill(name) : std::nullopt;
        skill = named.value_or(skill);
        if (named || adjust_skill(skill, name, typed_value(boost::trim_copy(part.substr(equals + 1)))))
            continue;
        throw BadInput("--skill " + text + ": '" + part +
                       "' is not normal, no-rewind, clumsy, expert, reaction=SECONDS (to 5), aim=DEGREES (to "
                       "180), lapses=PART (to 1) or rewind=true|false");
    }
    return skill;
}

} // namespace

Library library_for(const Options& options)
{
    Library library{find_assets(options.assets)};
    for (const Path& root : library.assets.roots) spdlog::info("assets: {}", root.string());
    return library;
}

Recipe recipe_for(const Options& options)
{
    Recipe recipe;
    recipe.level = options.level.value_or(recipe.level);
    recipe.origin = {options.campaign ? "--campaign" : "--level", 0};
    recipe.horde = options.horde;
    recipe.goal = options.campaign ? Goal::campaign : options.endless ? Goal::endless : Goal::level;
    recipe.difficulty = options.difficulty;
    recipe.region = options.region;
    recipe.players = options.players;
    for (const std::string& setting : options.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos)
            throw BadInput("--set " + setting + ": write PATH=VALUE, as in fireball.damage.amount=30");
        recipe.settings.push_back({boost::trim_copy(setting.substr(0, equals)),
                                   typed_value(boost::trim_copy(setting.substr(equals + 1))),
                                   {"--set " + setting, 0}});
    }
    return recipe;
}

std::function<Pilot(std::uint32_t)> pilots_for(const Options& options)
{
    if (!options.input && !options.skill) return {};
    const std::string who = options.input.value_or("bot");
    if (options.skill && !find_skill(who))
        throw BadInput("--skill is for the bot, so it cannot go with --input " + who);
    if (who == "idle") return [](std::uint32_t) { return scripted_pilot({}); };
    if (who == "random") return random_pilot;
    if (const std::optional<Skill> skill = find_skill(who))
        return [chosen = options.skill ? skill_from(*skill, *options.skill) : *skill](std::uint32_t) {
            return bot_pilot(chosen);
        };
    if (std::error_code ignored; !std::filesystem::exists(who, ignored)) {
        throw BadInput("--input " + who +
                       ": is neither idle, random, bot, no-rewind, clumsy, expert, nor a file");
    }
    Problems problems;
    const Scenario scenario = load_scenario(who, read_file, problems);
    refuse_any(problems);
    return [scenario](std::uint32_t) { return scenario.pilot(); };
}

int threads_for(const Options& options)
{
    return options.threads > 0 ? options.threads
                               : greater(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

Path user_folder_for(const Options& options)
{
    if (options.user_dir) return *options.user_dir;
    const Owned<char, SDL_free> folder(SDL_GetPrefPath("", "emberwarren"));
    if (folder) return folder.get();
    spdlog::warn("there is no folder for settings and saves ({}); using a temporary one", SDL_GetError());
    return std::filesystem::temp_directory_path() / "emberwarren";
}

ReadingOptions reading_for(const Options& options, bool to_be_drawn)
{
    ReadingOptions reading{std::make_shared<const Registry>(game_registry()), {}, {}};
    if (to_be_drawn) reading.look_of = look_of;
    reading.current_scene = [&options, registry = reading.registry] {
        Problems left_to_check;
        return load_scene(*registry, find_assets(options.assets).find("scenes/main.toml"), left_to_check)
            .names();
    };
    return reading;
}

Recording open_recording(const Options& options, const Path& file, bool to_be_drawn)
{
    Recording recording = read_recording(read_file(file), file.string(), reading_for(options, to_be_drawn));
    if (!recording.complete)
        spdlog::warn("{}: the recording was cut short; it plays up to tick {}", file.string(),
                     recording.last_tick());
    if (recording.has_other_rules()) {
        spdlog::warn("{}: made under version {} of the game's rules, and this is version {}; it rejoins what "
                     "happened at each keyframe",
                     file.string(), recording.rules_version, rules_version);
    }
    return recording;
}

void require_writable(const std::optional<Path>& file)
{
    if (!file) return;
    std::error_code ignored;
    const bool was_there = std::filesystem::exists(std::filesystem::symlink_status(*file, ignored));
    if (was_there && std::filesystem::is_other(*file, ignored)) return; // opening a pipe twice would end it
    if (!std::ofstream(*file, std::ios::app))
        throw BadInput({file->string(), 0, "cannot be written: " + std::generic_category().message(errno)});
    if (!was_there) std::filesystem::remove(*file, ignored);
}

} // namespace ember
