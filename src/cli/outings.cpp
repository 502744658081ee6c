#include "cli/outings.hpp"

#include "content/plan_files.hpp"

#include <fmt/chrono.h>

namespace ember {

int today()
{
    const std::tm now = fmt::localtime(std::time(nullptr));
    return (now.tm_year + 1900) * 10000 + (now.tm_mon + 1) * 100 + now.tm_mday;
}

bool skips_menus(const Options& options)
{
    return options.level || options.horde > 0 || options.campaign || options.endless;
}

Outing outing_for(const Options& options)
{
    const bool is_usual = options.difficulty == Outing().difficulty;
    Outing outing(Mode::as_launched);
    if (options.level == Recipe().level && options.horde == 0 && is_usual) outing.mode = Mode::classic;
    if (options.endless && is_usual) outing.mode = Mode::endless;
    if (options.campaign) outing.mode = Mode::campaign;
    outing.difficulty = options.difficulty;
    outing.region = options.region - 1;
    return outing;
}

bool is_ranked(const Options& options)
{
    return options.settings.empty() && !options.dev && !options.input;
}

Recipe recipe_for(const Outing& outing, const Recipe& launched)
{
    if (outing.mode == Mode::as_launched) return launched;
    Recipe recipe;
    recipe.settings = launched.settings;
    recipe.players = launched.players;
    recipe.goal = outing.mode == Mode::campaign  ? Goal::campaign
                  : outing.mode == Mode::classic ? Goal::level
                                                 : Goal::endless;
    recipe.difficulty = outing.difficulty;
    recipe.region = outing.region + 1;
    return recipe;
}

std::shared_ptr<const Almanac> almanac_for(const Assets& assets, std::shared_ptr<const Rules> rules)
{
    Almanac almanac{{}, list_regions(assets), std::move(rules)};
    for (const Difficulty& difficulty : list_difficulties(assets))
        almanac.difficulties.push_back({difficulty.name, difficulty.title, difficulty.about});
    return std::make_shared<const Almanac>(std::move(almanac));
}

} // namespace ember
