#pragma once

#include "content/load_rules.hpp"
#include "devtools/workbench.hpp"

namespace ember {

/// The commands of `emberwarren console` and of the inspector's console.
class Console {
public:
    struct Answer {
        std::string json; ///< One line.
        bool is_error = false;
    };

    /// `launched` is what was asked for on the command line, which a saved scenario begins from.
    Console(Workbench& workbench, const Library& source, Recipe launched)
        : bench(&workbench), library(&source), recipe(std::move(launched))
    {
    }

    /// Null for a line with no command. A bad command changes nothing and answers `{"error": ...}`.
    std::optional<Answer> run(std::string_view line);

    Workbench* bench;
    const Library* library;
    Recipe recipe;
    std::vector<std::string> lines; ///< The commands so far.
};

/// Each command with its arguments, and what it does.
std::vector<std::pair<std::string, std::string_view>> console_help();

/// The words that could finish the line's last: commands, kinds, components and fields.
std::vector<std::string> completions(const Rules& rules, const World& world, std::string_view line);

} // namespace ember
