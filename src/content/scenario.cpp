#include "content/scenario.hpp"

#include "content/field_values.hpp"
#include "content/paths.hpp"
#include "content/toml_file.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

std::optional<double> as_number(const Property& value)
{
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&value)) return *real;
    return std::nullopt;
}

Ticks tick_in(const TomlFile& file, const toml::table& row, std::string_view key, Ticks fallback)
{
    return static_cast<Ticks>(file.whole(row, key, 0, longest_run).value_or(fallback));
}

Recipe read_recipe(const TomlFile& file)
{
    Recipe recipe;
    recipe.origin = {file.path, 1};
    if (const auto level = file.text(file.root, "level")) {
        recipe.level = Path(*level).has_extension()
                           ? (Path(file.path).parent_path() / *level).lexically_normal().string()
                           : *level;
        recipe.origin = file.origin(*file.root.get("level"));
    }
    recipe.horde = static_cast<int>(file.whole(file.root, "horde", 1, largest_horde).value_or(0));
    if (file.flag(file.root, "campaign").value_or(false)) recipe.goal = Goal::campaign;
    if (file.flag(file.root, "endless").value_or(false)) recipe.goal = Goal::endless;
    if (recipe.goal != Goal::level && (file.root.contains("level") || file.root.contains("horde")))
        file.complain(file.root,
                      "'campaign' and 'endless' bring their own levels, so take out 'level' or 'horde'");
    recipe.difficulty = file.text(file.root, "difficulty").value_or(recipe.difficulty);
    recipe.region = static_cast<int>(file.whole(file.root, "region", 1, 1000).value_or(1));
    recipe.players = static_cast<int>(file.whole(file.root, "players", 1, most_players).value_or(1));
    recipe.settings = file.settings(file.root, "set");
    for (const toml::table* row : file.rows(file.root, "spawn")) {
        file.expect_keys(*row, {"kind", "at", "set"});
        file.require_keys(*row, {"kind", "at"});
        const auto kind = file.text(*row, "kind");
        const auto at = file.pair(*row, "at", 1e6);
        if (kind && at)
            recipe.spawns.push_back({*kind, *at, file.settings(*row, "set"), file.origin(*row->get("kind"))});
    }
    return recipe;
}

/// Any length means its direction.
Vec2 as_axes(Vec2 written)
{
    return greater(std::abs(written.x), std::abs(written.y)) > 1 ? unit(written) : written;
}

Script read_script(const TomlFile& file)
{
    std::multimap<Ticks, const toml::table*> rows;
    for (const toml::table* row : file.rows(file.root, "input"))
        rows.emplace(tick_in(file, *row, "tick", 0), row);
    Script script;
    AllControls all{};
    for (const auto& [tick, row] : rows) {
        file.expect_keys(*row, {"tick", "player", "move", "aim", "fire", "dash", "rewind", "wand", "pick",
                                "slot", "joined"});
        const auto seat = file.whole(*row, "player", 1, most_players).value_or(1);
        Controls& controls = all[seat - 1];
        controls.move = as_axes(file.pair(*row, "move", 1e6).value_or(controls.move));
        controls.aim = as_axes(file.pair(*row, "aim", 1e6).value_or(controls.aim));
        controls.fire = file.flag(*row, "fire").value_or(controls.fire);
        controls.dash = file.flag(*row, "dash").value_or(controls.dash);
        controls.rewind = file.flag(*row, "rewind").value_or(controls.rewind);
        controls.wand = static_cast<int>(file.whole(*row, "wand", 0, 2).value_or(controls.wand));
        controls.pick = static_cast<int>(file.whole(*row, "pick", 0, 3).value_or(controls.pick));
        controls.slot = static_cast<int>(file.whole(*row, "slot", 0, 8).value_or(controls.slot));
        controls.joined = file.flag(*row, "joined").value_or(seat > 1);
        script[tick] = all;
    }
    return script;
}

std::multimap<Ticks, Scenario::Command> read_edits(const TomlFile& file)
{
    std::multimap<Ticks, Scenario::Command> edits;
    for (const toml::table* row : file.rows(file.root, "edit")) {
        file.expect_keys(*row, {"tick", "do"});
        file.require_keys(*row, {"do"});
        if (const auto text = file.text(*row, "do"))
            edits.insert({tick_in(file, *row, "tick", 0), {*text, file.origin(*row->get("do"))}});
    }
    return edits;
}

Expectation read_expectation(const TomlFile& file, const toml::table& row, Ticks end)
{
    file.expect_keys(row, {"tick", "path", "equals", "at_least", "at_most"});
    file.require_keys(row, {"path"});
    const toml::node* path = row.get("path");
    Expectation expectation{tick_in(file, row, "tick", end),
                            file.text(row, "path").value_or("tick"),
                            {},
                            file.number(row, "at_least", -1e18, 1e18),
                            file.number(row, "at_most", -1e18, 1e18),
                            file.origin(path != nullptr ? *path : row)};
    if (const toml::node* equals = row.get("equals"))
        expectation.equals = file.scalar(*equals, "equals");
    else if (!row.contains("at_least") && !row.contains("at_most"))
        file.complain(row, "an expectation needs 'equals', 'at_least' or 'at_most'");
    if (expectation.tick > end)
        file.complain(*row.get("tick"),
                      fmt::format("tick {} is after the scenario's last, {}", expectation.tick, end));
    return expectation;
}

} // namespace

bool Expectation::is_met_by(const std::optional<Property>& actual) const
{
    if (!actual) return false;
    const std::optional<double> number = as_number(*actual);
    if (equals && (number ? number != as_number(*equals) : *actual != *equals)) return false;
    return (!at_least || (number && *number >= *at_least)) && (!at_most || (number && *number <= *at_most));
}

std::string Expectation::wanted() const
{
    std::string text = equals ? literal(*equals) : "";
    if (at_least) text += fmt::format("{}at least {}", text.empty() ? "" : " and ", *at_least);
    if (at_most) text += fmt::format("{}at most {}", text.empty() ? "" : " and ", *at_most);
    return text;
}

Scenario load_scenario(const Path& path, const ReadFile& read, Problems& problems)
{
    const TomlFile file(path, read, problems);
    const toml::table& root = file.root;
    file.expect_keys(root, {"title", "about", "level", "horde", "campaign", "endless", "difficulty", "region",
                            "players", "seed", "ticks", "bot", "set", "spawn", "input", "expect", "edit"});
    Scenario scenario;
    scenario.title = file.text(root, "title").value_or(path.stem().string());
    scenario.about = file.text(root, "about").value_or("");
    scenario.recipe = read_recipe(file);
    scenario.seed = static_cast<std::uint32_t>(file.whole(root, "seed", 0, UINT32_MAX).value_or(0));
    scenario.script = read_script(file);
    if (const auto bot = file.text(root, "bot")) {
        scenario.bot = find_skill(*bot);
        if (!scenario.bot) file.complain(*root.get("bot"), "'bot' must be bot, no-rewind, clumsy or expert");
    }

    const std::vector<const toml::table*> expected = file.rows(root, "expect");
    for (const toml::table* row : expected)
        scenario.ticks = greater(scenario.ticks, tick_in(file, *row, "tick", 0));
    scenario.ticks = tick_in(file, root, "ticks", scenario.ticks);
    for (const toml::table* row : expected)
        scenario.expectations.push_back(read_expectation(file, *row, scenario.ticks));
    scenario.edits = read_edits(file);
    std::ranges::stable_sort(scenario.expectations, {}, &Expectation::tick);
    return scenario;
}

void check_paths(const Scenario& scenario, const Session& session, Problems& problems)
{
    for (const Expectation& expectation : scenario.expectations)
        attempt(expectation.origin, problems, [&] { value_at(session, expectation.path); });
}

} // namespace ember
