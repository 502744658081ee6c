#include "content/paths.hpp"
#include "devtools/console.hpp"
#include "devtools/scenario_run.hpp"
#include "screens/headless.hpp"
#include "target.hpp"

#include <sstream>

namespace ember::fuzz {
namespace {

constexpr Ticks most_fuzzed_ticks = 40;

void play_scenario(const Ground& ground, const Scenario& scenario)
{
    // Whatever it names, it is played on the tiny level: maps have a target of their own.
    Recipe recipe = scenario.recipe;
    recipe.level = "tiny";
    recipe.goal = Goal::level;
    recipe.horde = lesser(recipe.horde, 50);
    auto rules = std::make_shared<Rules>(ground.rules);
    rules->levels.clear();
    Findings findings;
    follow_recipe(ground.library.assets, recipe, *rules, findings);
    refuse_any(findings.errors);
    const App end = run_headless({begin_session(rules, scenario.seed),
                                  scenario.pilot(),
                                  lesser(scenario.ticks, most_fuzzed_ticks),
                                  false,
                                  nullptr,
                                  {},
                                  {scenario_edits(scenario)},
                                  {}});
    for (const Expectation& expectation : scenario.expectations)
        expectation.is_met_by(value_at(*end.session, expectation.path));
}

void converse(const Ground& ground, std::string_view input)
{
    Workbench bench([](App app, const Event& event) { return update(std::move(app), event, {}); }, {});
    bench.pilot = [pilot = random_pilot(1)](const Session& session) {
        if (session.tick > most_fuzzed_ticks) throw BadInput("that is far enough");
        return pilot(session);
    };
    bench.app = app_for(Audience::none, nullptr);
    RunLoaded loaded;
    loaded.session =
        std::make_shared<const Session>(begin_session(std::make_shared<const Rules>(ground.rules), 1));
    bench.take(loaded);
    Console console(bench, ground.library, {});
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) {
        // These two write files, and one of them wherever it is told to.
        if (line.find("save") != std::string::npos || line.find("scenario") != std::string::npos) continue;
        completions(*bench.rules(), *bench.session().present, line);
        console.run(line);
    }
}

} // namespace

Target scenarios(const Ground& ground)
{
    Target target{{}, ground.own_files("cards", ".toml")};
    for (const Path& file : files_at(EMBER_SOURCE_DIR "/tests/scenarios"))
        target.seeds.push_back(read_file(file));
    target.read = [&ground](std::string_view input) {
        Problems problems;
        const Scenario scenario = load_scenario(
            "fuzz.toml", [&](const Path&) { return std::string(input); }, problems);
        refuse_any(problems);
        scenario_text(scenario, ".");
        play_scenario(ground, scenario);
    };
    return target;
}

Target console(const Ground& ground)
{
    return {[&ground](std::string_view input) { converse(ground, input); },
            {"get bunny.health.max\nset bunny.health.max 7\nstep 9\nwhy #1.position.x\nback "
             "4\nundo\nredo\nget hash",
             "spawn jackalope 50 20\nset #4.movement.speed 900\nadd #4 timeless\nremove #4 hop\nstep "
             "12\nshow #4\ndelete #1\nstep",
             "off move\nstep 3\nfind foe\nshow fireball\nwhy count.bunny\nhistory\nhelp get\nscene"}};
}

} // namespace ember::fuzz
