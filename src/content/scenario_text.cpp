#include "content/field_values.hpp"
#include "content/scenario.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

std::string pair_text(Vec2 pair)
{
    return fmt::format("[{}, {}]", pair.x, pair.y);
}

std::string changes_text(const Controls& before, const Controls& after, bool is_second)
{
    std::string text;
    if (after.move != before.move) text += "move = " + pair_text(after.move) + "\n";
    if (after.aim != before.aim) text += "aim = " + pair_text(after.aim) + "\n";
    if (after.fire != before.fire) text += fmt::format("fire = {}\n", bool{after.fire});
    if (after.dash != before.dash) text += fmt::format("dash = {}\n", bool{after.dash});
    if (after.rewind != before.rewind) text += fmt::format("rewind = {}\n", bool{after.rewind});
    if (after.wand != before.wand) text += fmt::format("wand = {}\n", after.wand);
    if (after.pick != before.pick) text += fmt::format("pick = {}\n", after.pick);
    if (after.slot != before.slot) text += fmt::format("slot = {}\n", after.slot);
    if (is_second && after != before) text += fmt::format("player = 2\njoined = {}\n", bool{after.joined});
    return text;
}

std::string script_text(const Script& script)
{
    std::string text;
    AllControls before{};
    for (const auto& [tick, controls] : script) {
        for (std::size_t seat = 0; seat < controls.size(); ++seat) {
            const std::string changes = changes_text(before[seat], controls[seat], seat > 0);
            if (!changes.empty()) text += fmt::format("\n[[input]]\ntick = {}\n{}", tick, changes);
        }
        before = controls;
    }
    return text;
}

std::string recipe_text(const Recipe& recipe)
{
    std::map<std::string, Property> settings; // a later one wins, and TOML allows a key only once
    for (const Recipe::Setting& setting : recipe.settings) settings[setting.path] = setting.value;
    std::string text = settings.empty() ? "" : "\n[set]\n";
    for (const auto& [path, value] : settings)
        text += fmt::format("{} = {}\n", literal(path), literal(value));
    for (const Recipe::Extra& extra : recipe.spawns) {
        text += fmt::format("\n[[spawn]]\nkind = {}\nat = {}\n", literal(extra.kind), pair_text(extra.at));
        for (const Recipe::Setting& setting : extra.settings)
            text += fmt::format("set.{} = {}\n", literal(setting.path), literal(setting.value));
    }
    return text;
}

std::string what_to_play_text(const Recipe& recipe, const Path& folder)
{
    const std::string level = Path(recipe.level).has_extension()
                                  ? std::filesystem::proximate(recipe.level, folder).generic_string()
                                  : recipe.level;
    std::string text =
        recipe.horde > 0 ? fmt::format("horde = {}\n", recipe.horde) : "level = " + literal(level) + "\n";
    if (recipe.goal == Goal::campaign) text = fmt::format("campaign = true\nregion = {}\n", recipe.region);
    if (recipe.goal == Goal::endless) text = "endless = true\n";
    if (recipe.difficulty != Recipe{}.difficulty) text += "difficulty = " + literal(recipe.difficulty) + "\n";
    if (recipe.players > 1) text += fmt::format("players = {}\n", recipe.players);
    return text;
}

} // namespace

std::string scenario_text(const Scenario& scenario, const Path& folder)
{
    const Recipe& recipe = scenario.recipe;
    std::string text = scenario.about.empty() ? "" : "about = " + literal(scenario.about) + "\n";
    text += what_to_play_text(recipe, folder);
    text += fmt::format("seed = {}\nticks = {}\n", scenario.seed, scenario.ticks) + recipe_text(recipe) +
            script_text(scenario.script);
    for (const auto& [tick, edit] : scenario.edits)
        text += fmt::format("\n[[edit]]\ntick = {}\ndo = {}\n", tick, literal(edit.text));
    for (const Expectation& expectation : scenario.expectations) {
        text +=
            fmt::format("\n[[expect]]\ntick = {}\npath = {}\n", expectation.tick, literal(expectation.path));
        if (expectation.equals) text += "equals = " + literal(*expectation.equals) + "\n";
        if (expectation.at_least) text += fmt::format("at_least = {}\n", *expectation.at_least);
        if (expectation.at_most) text += fmt::format("at_most = {}\n", *expectation.at_most);
    }
    return text;
}

} // namespace ember
