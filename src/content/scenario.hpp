#pragma once

#include "content/files.hpp"
#include "content/problem.hpp"
#include "game/bot/bot.hpp"
#include "game/recipe.hpp"

#include <optional>

namespace ember {

struct Expectation {
    Ticks tick = 0;
    std::string path;
    std::optional<Property> equals;
    std::optional<double> at_least;
    std::optional<double> at_most;
    Origin origin;

    bool is_met_by(const std::optional<Property>& actual) const;

    /// "at least 3 and at most 5".
    std::string wanted() const;
};

struct Scenario {
    /// One of the console's that change the game.
    struct Command {
        std::string text;
        Origin origin;
    };

    std::string title;
    std::string about; ///< A few lines that explain what it shows.
    Recipe recipe;
    std::uint32_t seed = 0;
    Ticks ticks = 0;
    Script script;
    std::optional<Skill> bot;              ///< Plays in place of the script.
    std::vector<Expectation> expectations; ///< By tick.
    std::multimap<Ticks, Command> edits{};

    Pilot pilot() const { return bot ? bot_pilot(*bot) : scripted_pilot(script); }
};

Scenario load_scenario(const Path& path, const ReadFile& read, Problems& problems);

/// Notes each expectation whose path could never name anything in this session.
void check_paths(const Scenario& scenario, const Session& session, Problems& problems);

/// A file that `load_scenario` reads back as the same, if it is saved in `folder`.
std::string scenario_text(const Scenario& scenario, const Path& folder);

} // namespace ember
