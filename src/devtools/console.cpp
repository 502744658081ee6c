#include "devtools/console.hpp"

#include "content/field_values.hpp"
#include "content/paths.hpp"
#include "devtools/changes.hpp"
#include "devtools/save_assets.hpp"
#include "devtools/save_scenario.hpp"
#include "devtools/why.hpp"
#include "engine/nearest_name.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ember {
namespace {

using Reply = nlohmann::ordered_json;

constexpr std::size_t longest_command = 16384;

Reply as_reply(const std::optional<Property>& value)
{
    return value ? std::visit([](const auto& held) { return Reply(held); }, *value) : Reply();
}

Reply fields_reply(const Rules& rules, const RecordType& type, const Word* words,
                   Reply reply = Reply::object())
{
    for (int field = 0; field < type.words(); ++field)
        reply[type.fields[field].name] = as_reply(to_property(rules, type.fields[field], words[field]));
    return reply;
}

Ticks count_in(const Words& words)
{
    const Property typed = words.size() > 1 ? typed_value(words[1]) : std::int64_t{1};
    const auto* count = std::get_if<std::int64_t>(&typed);
    if (count == nullptr || *count < 0 || *count > longest_run)
        throw BadInput(fmt::format("N must be a whole number from 0 to {}, not {}", longest_run, words[1]));
    return static_cast<Ticks>(*count);
}

Reply at_tick(const Console& console)
{
    return {{"tick", console.bench->session().tick}};
}

Reply answer_get(Console& console, const Words& words)
{
    Session session = console.bench->session();
    session.rules = console.bench->rules();
    if (const std::optional<Property> value = value_at(session, words[1])) return as_reply(value);
    const EntityPath path = *entity_path(words[1]);
    entity_named(*session.present, entity_text(path.entity));
    throw BadInput(
        fmt::format("{} has no {}", entity_text(path.entity), path.rest.substr(0, path.rest.find('.'))));
}

Reply answer_show(Console& console, const Words& words)
{
    const World& world = *console.bench->session().present;
    const Rules& rules = *console.bench->rules();
    Row row = words[1].starts_with('#') ? entity_named(world, words[1])
                                        : *rules.kinds.find(find_kind(rules, words[1]));
    settle(row);
    Reply reply;
    if (row.id != Entity::none) reply["id"] = row.id;
    reply["kind"] = rules.text_of(row.archetype->kind);
    for (const Archetype::Column& column : row.archetype->columns)
        reply[std::string(column.type->name)] =
            fields_reply(rules, *column.type, row.words.data() + column.offset);
    return reply;
}

Reply answer_find(Console& console, const Words& words)
{
    const World& world = *console.bench->session().present;
    const Rules& rules = *console.bench->rules();
    const bool is_component =
        rules.kinds.find(name_of(words[1])) == nullptr && rules.registry->find_component(words[1]) != nullptr;
    const Name wanted = is_component ? name_of(words[1]) : find_kind(rules, words[1]);
    Reply ids = Reply::array();
    for (const Row& row : rows_by_id(world, is_component ? wanted : Name::none)) {
        if (is_component || row.archetype->kind == wanted) ids.push_back(row.id);
    }
    return ids;
}

Reply answer_step(Console& console, const Words& words)
{
    console.bench->step(count_in(words));
    return at_tick(console);
}

Reply answer_back(Console& console, const Words& words)
{
    Workbench& bench = *console.bench;
    const Ticks behind = bench.session().tick - bench.history().recording().first_tick();
    if (count_in(words) > behind)
        throw BadInput(fmt::format("there are only {} ticks to go back through", behind));
    bench.go_to(bench.session().tick - count_in(words));
    if (!bench.is_viewing()) bench.branch();
    return at_tick(console);
}

Reply answer_why(Console& console, const Words& words)
{
    const Session& session = console.bench->session();
    const Cause cause = why(console.bench->history().recording(), session, words[1]);
    if (cause.system.empty())
        return {{"path", cause.path},
                {"system", nullptr},
                {"value", as_reply(cause.to)},
                {"unchanged_since", cause.tick}};
    Reply events = Reply::array();
    for (const Received& event : cause.events)
        events.push_back(
            fields_reply(*session.rules, *event.type, event.words.data(), {{"event", event.type->name}}));
    return {{"path", cause.path},           {"tick", cause.tick},       {"system", cause.system},
            {"from", as_reply(cause.from)}, {"to", as_reply(cause.to)}, {"events", events}};
}

Reply answer_undo(Console& console, const Words& words)
{
    words[0] == "undo" ? console.bench->undo() : console.bench->redo();
    return {{"ok", true}};
}

Reply answer_save(Console& console, const Words&)
{
    Reply files = Reply::array();
    for (const Path& file : save_to_assets(*console.bench, console.library->assets))
        files.push_back(file.string());
    return {{"saved", files}};
}

Reply answer_scenario(Console& console, const Words& words)
{
    const Property name = typed_value(words[1]);
    const auto* file = std::get_if<std::string>(&name);
    if (file == nullptr || !file->ends_with(".toml")) throw BadInput("a scenario's name ends in .toml");
    const Session& session = console.bench->session();
    const Entity subject =
        words.size() > 2 ? entity_path(words[2] + ".exists").value_or(EntityPath{}).entity : Entity::none;
    if (words.size() > 2 && subject == Entity::none) throw BadInput("an entity is #ID, as in #1");
    save_as_scenario(*file, console.bench->history().recording(), session, subject, *console.library,
                     console.recipe);
    return {{"saved", {std::filesystem::absolute(*file).string()}}};
}

Reply answer_history(Console& console, const Words&)
{
    return console.lines;
}

Reply answer_help(Console&, const Words& words)
{
    Reply reply = Reply::object();
    for (const auto& [usage, help] : console_help()) {
        if (words.size() == 1 || words_of(usage)[0] == words[1]) reply[usage] = help;
    }
    if (reply.empty()) throw BadInput("there is no command '" + words[1] + "'");
    return reply;
}

struct ConsoleCommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    Reply (*answer)(Console&, const Words&);
};

constexpr std::array console_commands{
    ConsoleCommand{"get", "PATH",
                   "KIND.component.field, #ID.component.field, count.KIND, kills, outcome, tick or hash.",
                   answer_get},
    ConsoleCommand{"show", "KIND|#ID", "Every field of a kind or an entity.", answer_show},
    ConsoleCommand{"find", "KIND|COMPONENT", "The ids of the entities that are or have it.", answer_find},
    ConsoleCommand{"why", "PATH", "The tick, the system and the events that last changed a value.",
                   answer_why},
    ConsoleCommand{"step", "[N]", "Goes forward N ticks.", answer_step},
    ConsoleCommand{"back", "[N]", "Goes back N ticks. The definitions stay as they are.", answer_back},
    ConsoleCommand{"undo", "", "Takes back the last change.", answer_undo},
    ConsoleCommand{"redo", "", "Makes it again.", answer_undo},
    ConsoleCommand{"save", "", "Writes the changed kinds and scene to their files.", answer_save},
    ConsoleCommand{"scenario", "FILE [#ID]", "Writes the run so far as a test that expects this moment.",
                   answer_scenario},
    ConsoleCommand{"history", "", "The commands so far.", answer_history},
    ConsoleCommand{"help", "[COMMAND]", "This.", answer_help},
};

Reply make_change(Workbench& bench, const ChangeCommand& command, const Words& words)
{
    expect_arguments(words, command.arguments);
    const Entity next_id{bench.session().present->next_id};
    const Change change = command.read(*bench.session().present, *bench.rules(), words);
    if (const Edit* edit = std::get_if<Edit>(&change))
        bench.edit(*edit);
    else
        bench.tweak(std::get<Tweak>(change));
    if (command.name == "spawn") return {{"ok", true}, {"id", next_id}};
    if (command.name == "set")
        return {{"ok", true}, {"value", as_reply(value_at(bench.session(), words[1]))}};
    return {{"ok", true}};
}

Reply dispatch(Console& console, const Words& words)
{
    std::vector<std::string_view> names;
    for (const ChangeCommand& command : change_commands()) {
        if (command.name == words[0]) return make_change(*console.bench, command, words);
        names.push_back(command.name);
    }
    for (const ConsoleCommand& command : console_commands) {
        names.push_back(command.name);
        if (command.name != words[0]) continue;
        expect_arguments(words, command.arguments);
        return command.answer(console, words);
    }
    throw BadInput(unknown_name("command", words[0], names));
}

} // namespace

std::optional<Console::Answer> Console::run(std::string_view line)
{
    const auto text_of = [](const Reply& reply) {
        return reply.dump(-1, ' ', false, Reply::error_handler_t::replace);
    };
    try {
        if (line.size() > longest_command)
            throw BadInput(fmt::format("a command has at most {} characters", longest_command));
        const Words words = words_of(line);
        if (words.empty() || words[0] == "#") return std::nullopt;
        lines.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
        return Answer{text_of(dispatch(*this, words))};
    } catch (const BadInput& error) {
        return Answer{text_of({{"error", error.what()}}), true};
    }
}

std::vector<std::pair<std::string, std::string_view>> console_help()
{
    std::vector<std::pair<std::string, std::string_view>> help;
    const auto add = [&](const auto& command) {
        help.emplace_back(
            fmt::format("{}{}{}", command.name, command.arguments.empty() ? "" : " ", command.arguments),
            command.help);
    };
    std::ranges::for_each(console_commands, add);
    std::ranges::for_each(change_commands(), add);
    return help;
}

} // namespace ember
