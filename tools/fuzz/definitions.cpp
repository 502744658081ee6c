#include "content/field_values.hpp"
#include "content/plan_files.hpp"
#include "content/wave_file.hpp"
#include "target.hpp"

namespace ember::fuzz {
namespace {

constexpr Ticks long_enough_to_attack = 90;

/// The kind both stands in the level and is what the player casts.
void read_as_kind(const Ground& ground, std::string_view input)
{
    Rules rules = ground.rules;
    Problems problems;
    load_kinds(rules, {{"fuzz", ground.write("fuzz.toml", input)}}, problems);
    refuse_any(problems);
    apply_setting(rules, "player.wands.spell", std::string("fuzz"));
    Level level = *rules.levels[0];
    for (const float x : {40.0F, 70.0F}) level.placements.push_back({name_of("fuzz"), {x, 24}, {}});
    rules.levels[0] = std::make_shared<const Level>(std::move(level));
    ground.play(rules, long_enough_to_attack);
}

void read_as_scene(const Ground& ground, std::string_view input)
{
    Rules rules = ground.rules;
    Problems problems;
    rules.scene = load_scene(*rules.registry, ground.write("fuzz.toml", input), problems);
    refuse_any(problems);
    ground.play(rules, 20);
}

void read_as_waves(const Ground& ground, std::string_view input)
{
    Rules rules = ground.rules;
    Problems problems;
    Level level = *rules.levels[0];
    level.schedule = load_waves(ground.write("fuzz.toml", input), rules, level, problems);
    refuse_any(problems);
    rules.levels[0] = std::make_shared<const Level>(std::move(level));
    ground.play(rules, long_enough_to_attack);
}

void read_as_mode(const Ground& ground, std::string_view input)
{
    ground.write("modes/campaign.toml", input);
    Recipe recipe;
    recipe.goal = Goal::campaign;
    Problems problems;
    plan_for(recipe, load_course(ground.library.assets, recipe, ground.rules, problems), {}, problems);
    refuse_any(problems);
}

void read_as_difficulty(const Ground& ground, std::string_view input)
{
    ground.write("difficulties/fuzz.toml", input);
    Recipe recipe;
    recipe.level = "tiny";
    recipe.difficulty = "fuzz";
    Rules rules = ground.rules;
    Findings findings;
    follow_recipe(ground.library.assets, recipe, rules, findings);
    refuse_any(findings.errors);
    ground.play(rules, 2);
}

struct Sort {
    const char* folder;
    void (*read)(const Ground&, std::string_view);
};

/// An input's first byte picks one of these.
constexpr std::array sorts{Sort{"entities", read_as_kind}, Sort{"scenes", read_as_scene},
                           Sort{"waves", read_as_waves}, Sort{"modes", read_as_mode},
                           Sort{"difficulties", read_as_difficulty}};

} // namespace

Target definitions(const Ground& ground)
{
    Target target;
    target.read = [&ground](std::string_view input) {
        if (!input.empty())
            sorts[static_cast<unsigned char>(input[0]) % sorts.size()].read(ground, input.substr(1));
    };
    for (std::size_t sort = 0; sort < sorts.size(); ++sort) {
        for (const std::string& text : ground.own_files(sorts[sort].folder, ".toml"))
            target.seeds.push_back(static_cast<char>(sort) + text);
    }
    return target;
}

} // namespace ember::fuzz
