#include "content/load_rules.hpp"

#include "content/field_values.hpp"
#include "content/plan_files.hpp"
#include "content/wave_file.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"

#include <spdlog/spdlog.h>

namespace ember {
namespace {

void fill_catalog(Rules& rules, const std::string& sort, const std::map<std::string, Path>& files,
                  Problems& problems)
{
    for (const auto& file : files) {
        attempt({file.second.string(), 0}, problems,
                [&] { rules.catalog[sort].push_back(learn_name(rules, file.first)); });
    }
}

void require_kinds(const Assets& assets, const Rules& rules, Problems& problems)
{
    for (const std::string name : {"player", "echo", "bunny", "fireball"}) {
        const std::string file = assets.find("entities/" + name + ".toml").string();
        const Row* kind = rules.kinds.find(name_of(name));
        if (kind == nullptr) problems.push_back({file, 0, "is missing, and the game needs it"});
        if (kind == nullptr || name != "player" || !problems.empty()) continue;
        if (!kind->archetype->has<Player>() || !kind->archetype->has<Health>())
            problems.push_back({file, 1, "the player needs [player] and [health]"});
    }
}

} // namespace

LoadedDefinitions load_definitions(const Library& library, const std::map<std::string, Path>& kinds,
                                   Problems& problems)
{
    LoadedDefinitions loaded;
    Rules& rules = loaded.rules;
    rules.registry = library.registry;
    for (const RecordType* component : rules.registry->components())
        learn_name(rules, std::string(component->name));
    fill_catalog(rules, "sprite", library.assets.sprites(), problems);
    fill_catalog(rules, "sound", library.assets.sounds(), problems);
    loaded.tags = load_kinds(rules, kinds, problems);
    require_kinds(library.assets, rules, problems);
    rules.scene = load_scene(*rules.registry, library.assets.find("scenes/main.toml"), problems);
    return loaded;
}

void apply_setting(Rules& rules, std::string_view path, const Property& value)
{
    const std::size_t dot = path.find('.');
    const Name kind = find_kind(rules, path.substr(0, dot));
    if (dot == std::string_view::npos)
        throw BadInput("a path is KIND.component.field, as in fireball.damage.amount");
    const FieldRef field = find_field(*rules.registry, path.substr(dot + 1));
    set_kind_field(rules, kind, field, to_word(rules, field, value));
}

void follow_recipe(const Assets& assets, const Recipe& recipe, Rules& rules, Findings& findings)
{
    const Course course = load_course(assets, recipe, rules, findings.errors);
    const Difficulty difficulty = load_difficulty(
        assets, recipe.difficulty, recipe.origin.line > 0 ? recipe.origin : Origin{}, findings.errors);
    rules.plan = plan_for(recipe, course, difficulty, findings.errors);
    scale_health_of_foes(rules, difficulty.health);
    for (const auto* settings : {&difficulty.settings, &course.settings, &recipe.settings}) {
        for (const Recipe::Setting& setting : *settings)
            attempt(setting.origin, findings.errors,
                    [&] { apply_setting(rules, setting.path, setting.value); });
    }
    for (const Course::Stop& stop : course.stops) {
        attempt(stop.origin, findings.errors, [&] {
            Level level = recipe.horde > 0
                              ? load_horde(assets, recipe.horde)
                              : load_level(assets, rules, find_level(assets, stop.level), findings);
            scale_waves(level.schedule, difficulty.crowd);
            if (std::ssize(rules.levels) == rules.plan.first_level) {
                for (const Recipe::Extra& extra : recipe.spawns) add_placement(level, rules, extra, findings);
            }
            rules.levels.push_back(std::make_shared<const Level>(std::move(level)));
        });
    }
}

void check_run_file(const Assets& assets, const Rules& definitions, const Path& file, Findings& findings)
{
    const std::string folder = std::filesystem::absolute(file).parent_path().filename();
    const Path name = file.stem().stem();
    Recipe recipe;
    recipe.origin = {file.string(), 1};
    if (folder == "difficulties") {
        recipe.difficulty = file.stem();
    } else if (folder == "modes") {
        if (name != "campaign" && name != "endless")
            throw BadInput("the game reads only campaign.toml and endless.toml here");
        recipe.goal = name == "campaign" ? Goal::campaign : Goal::endless;
    } else {
        recipe.level = folder == "waves" ? name : map_beside(file);
    }
    Rules rules = definitions;
    follow_recipe(assets, recipe, rules, findings);
}

std::shared_ptr<const Rules> load_rules(const Library& library, const Recipe& recipe)
{
    Findings findings;
    Rules rules = load_definitions(library, library.assets.kinds(), findings.errors).rules;
    refuse_any(findings.errors);
    follow_recipe(library.assets, recipe, rules, findings);
    refuse_any(findings.errors);
    for (const Problem& flaw : findings.flaws) spdlog::warn("{}", flaw.text());
    return std::make_shared<const Rules>(std::move(rules));
}

void refuse_any(Problems problems)
{
    sort_problems(problems);
    if (!problems.empty()) throw BadInput(problems.front());
}

void sort_problems(Problems& problems)
{
    std::ranges::sort(problems, {}, [](const Problem& problem) {
        return std::tie(problem.file, problem.line, problem.message);
    });
    problems.erase(std::ranges::unique(problems).begin(), problems.end());
}

} // namespace ember
