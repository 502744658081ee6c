#include "devtools/save_scenario.hpp"

#include "content/field_values.hpp"
#include "content/paths.hpp"
#include "devtools/changes.hpp"
#include "devtools/overloaded.hpp"
#include "devtools/save_assets.hpp"
#include "devtools/scenario_run.hpp"
#include "game/features/motion.hpp"

#include <fmt/format.h>

namespace ember {
namespace {

using Commands = std::vector<std::string>;

std::string set_command(const Rules& rules, std::string_view owner, FieldRef field, Word value)
{
    return fmt::format("set {}.{} {}", owner, path_of(field), written_value(rules, field, value));
}

/// What turns one row into the other. `is_own` says which of the fields that differ need a command.
template <class IsOwn>
void add_row_commands(Commands& commands, const Rules& rules, std::string_view owner, const Row& before,
                      const Row& after, IsOwn is_own)
{
    for (const Archetype::Column& column : before.archetype->columns) {
        if (!after.has(*column.type))
            commands.push_back(fmt::format("remove {} {}", owner, column.type->name));
    }
    for (const Archetype::Column& column : after.archetype->columns) {
        if (!before.has(*column.type)) commands.push_back(fmt::format("add {} {}", owner, column.type->name));
        const Word* old = before.has(*column.type) ? before.find(column.id) : column.type->defaults.data();
        for (int index = 0; index < column.words; ++index) {
            const FieldRef field{column.type, index};
            const Word value = after.words[column.offset + index];
            if (value != old[index] && is_own(field))
                commands.push_back(set_command(rules, owner, field, value));
        }
    }
}

void add_rules_commands(Commands& commands, const Rules& before, const Rules& after)
{
    for (const auto& [kind, prototype] : after.kinds.prototypes) {
        const Row* old = before.kinds.find(kind);
        if (old == nullptr) continue;
        const Row* old_parent =
            before.ancestry.contains(kind) ? before.kinds.find(before.ancestry.at(kind).parent) : nullptr;
        const Ancestry line = after.ancestry.contains(kind) ? after.ancestry.at(kind) : Ancestry{};
        add_row_commands(commands, after, after.text_of(kind), *old, prototype, [&](FieldRef field) {
            return old_parent == nullptr || std::ranges::find(line.own, field) != line.own.end();
        });
    }
    if (before.scene.names() != after.scene.names())
        commands.push_back(fmt::format("scene {}", fmt::join(after.scene.names(), " ")));
}

void add_edit_commands(Commands& commands, const Session& session, const Edit& edit)
{
    const Rules& rules = *session.rules;
    const auto add = [&](std::string command) { commands.push_back(std::move(command)); };
    const Overloaded tell{
        [&](const SetField& one) { add(set_command(rules, entity_text(one.entity), one.field, one.value)); },
        [&](const AddComponent& one) {
            add(fmt::format("add {} {}", entity_text(one.entity), one.component->name));
        },
        [&](const RemoveComponent& one) {
            add(fmt::format("remove {} {}", entity_text(one.entity), one.component->name));
        },
        [&](const DeleteEntity& one) { add("delete " + entity_text(one.entity)); },
        [&](const SpawnEntity& one) {
            add(fmt::format("spawn {} {} {}", rules.text_of(one.placement.kind), one.placement.at.x,
                            one.placement.at.y));
        },
        [&](const RestoreEntity& one) {
            const std::optional<Row> before = find_row(*session.present, one.row.id);
            if (!before)
                throw BadInput(fmt::format("a scenario cannot bring back an entity, as was done at tick {}",
                                           session.tick));
            add_row_commands(commands, rules, entity_text(one.row.id), *before, one.row,
                             [](FieldRef) { return true; });
        }};
    std::visit(tell, edit);
}

/// Of a drag, only its end.
void add_to_scenario(Scenario& scenario, Ticks tick, const Commands& commands)
{
    for (auto command = commands.begin(); command != commands.end(); ++command) {
        const std::string start = command->substr(0, command->find(' ', 4) + 1);
        const bool is_overtaken = start.starts_with("set ") &&
                                  std::any_of(command + 1, commands.end(), [&](const std::string& later) {
                                      return later.starts_with(start);
                                  });
        if (!is_overtaken) scenario.edits.emplace(tick, Scenario::Command{*command, {}});
    }
}

/// The controls and the edits, from playing it again. `from_files` are the rules that the scenario begins
/// with.
void retell(Scenario& scenario, const Recording& recording, const Rules& from_files)
{
    Session session = recording.keyframes.front().session();
    Commands commands;
    add_rules_commands(commands, from_files, *session.rules);
    for (AllControls held{};; commands.clear()) {
        for (auto [made, end] = recording.amendments.equal_range(session.tick); made != end; ++made) {
            std::visit(Overloaded{[&](const Edit& edit) { add_edit_commands(commands, session, edit); },
                                  [&](const std::shared_ptr<const Rules>& rules) {
                                      add_rules_commands(commands, *session.rules, *rules);
                                  }},
                       made->second);
            session = amend(std::move(session), made->second);
        }
        add_to_scenario(scenario, session.tick, commands);
        if (session.tick == scenario.ticks) return;
        const AllControls& controls = recording.entry_from(session.tick).controls;
        if (std::exchange(held, controls) != controls) scenario.script[session.tick] = controls;
        session = played_on(recording, std::move(session));
    }
}

void expect_as_now(Scenario& scenario, const Session& now, const World& first, Entity subject)
{
    const auto expect = [&](const std::string& path) {
        scenario.expectations.push_back({now.tick, path, value_at(now, path), {}, {}, {}});
    };
    expect("outcome");
    expect("kills");
    for (const auto& [kind, prototype] : now.rules->kinds.prototypes) {
        if (count_kind(*now.present, kind) + count_kind(first, kind) > 0)
            expect("count." + std::string(now.rules->text_of(kind)));
    }
    if (subject == Entity::none) return;
    expect(entity_text(subject) + ".exists");
    const std::optional<Row> row = find_row(*now.present, subject);
    for (const Archetype::Column& column : row ? row->archetype->columns : std::vector<Archetype::Column>{}) {
        for (int index = 0; index < column.words; ++index) {
            const FieldRef field{column.type, index};
            const std::string path = entity_text(subject) + "." + path_of(field);
            const double number = to_number(*field, row->words[column.offset + index]);
            // Whole numbers and the place to a pixel, so that a small change of rules does not break it.
            if (column.id == id_of<Position>)
                scenario.expectations.push_back(
                    {now.tick, path, {}, std::floor(number) - 1, std::ceil(number) + 1, {}});
            else if (field->role == Role::state && field->type == FieldType::integer)
                expect(path);
        }
    }
}

/// The menus may have started another run than the command line's.
Recipe recipe_of(const Session& first, const Library& library, Recipe launched)
{
    const Plan& plan = first.rules->plan;
    const Level& level = level_of(*first.present);
    if (plan.goal == Goal::level && load_rules(library, launched)->levels[0]->name != level.name)
        launched.level = level.name;
    launched.horde = level.horde;
    launched.goal = plan.goal;
    launched.difficulty = plan.difficulty;
    launched.players = plan.players;
    for (std::size_t region = 0; region < plan.regions.size(); ++region) {
        if (plan.regions[region].first == plan.first_level) launched.region = static_cast<int>(region) + 1;
    }
    return launched;
}

void require_passing(const Path& file, const std::string& text, const Library& library)
{
    Problems problems;
    const Scenario scenario = load_scenario(
        file, [&](const Path&) { return text; }, problems);
    refuse_any(problems);
    const Session end = seek(recording_of(scenario, library), scenario.ticks);
    for (const Expectation& expectation : scenario.expectations) {
        if (!expectation.is_met_by(value_at(end, expectation.path)))
            throw BadInput("a scenario would not play out as this run did (" + expectation.path +
                           " differs), as when a map has changed since; a recording holds any run");
    }
}

} // namespace

void save_as_scenario(const Path& file, const Recording& recording, const Session& now, Entity subject,
                      const Library& library, Recipe launched)
{
    if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file, ignored)))
        throw BadInput({file.string(), 0, "exists already; choose another name"});
    if (recording.first_tick() != 0)
        throw BadInput("a scenario begins at tick 0, and this run was taken up later");
    const Session first = recording.keyframes.front().session();
    Scenario scenario;
    scenario.recipe = recipe_of(first, library, std::move(launched));
    scenario.seed = first.world->clock.seed;
    scenario.ticks = now.tick;
    retell(scenario, recording, *load_rules(library, scenario.recipe));
    expect_as_now(scenario, now, *first.present, subject);
    const std::string text = scenario_text(scenario, std::filesystem::absolute(file).parent_path());
    require_passing(file, text, library);
    write_file(file, text);
}

} // namespace ember
