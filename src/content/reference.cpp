#include "content/reference.hpp"

#include "content/field_values.hpp"
#include "engine/difference.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ember {
namespace {

using Phrases = std::vector<std::string>;

constexpr std::string_view reference_preface = R"(# Reference

Every component, event and system in the game. `tools/regenerate` writes this page from the descriptions in
`src/game`, so change those and not the page. [Designing](designing.md) shows how to use them.
)";

constexpr std::string_view components_preface = R"(
## Components

A component is a table in a kind's file. A field that the file leaves out has its default. Durations are rounded
to ticks of 1/60 s. A reload changes *tuning* in living entities; *state* is the game's own, and a file only
sets its first value.
)";

constexpr std::string_view systems_preface = R"(
## Systems

In the order of `assets/scenes/main.toml`. A system runs for each entity that has all the components under *Runs
for*, and can read and write only what its row lists. It must come after the systems that send the events that it
reads, unless it reads the last tick's.

| System | Does | Runs for | Also reads | Writes |
|---|---|---|---|---|
)";

std::string table_row(Phrases cells)
{
    for (std::string& cell : cells) boost::replace_all(cell, "|", "\\|");
    return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string listed(const Phrases& phrases)
{
    return fmt::format("{}", fmt::join(phrases, ", "));
}

std::string in_code(std::string_view name)
{
    return fmt::format("`{}`", name);
}

std::string type_names(const std::vector<const RecordType*>& types)
{
    Phrases names;
    for (const RecordType* type : types) names.push_back(in_code(type->name));
    return listed(names);
}

std::vector<const RecordType*> in_name_order(std::vector<const RecordType*> types)
{
    std::ranges::sort(types, {}, &RecordType::name);
    return types;
}

std::string allowed_values(const Field& field)
{
    const Measure& measure = field.measure;
    switch (field.type) {
    case FieldType::flag: return "true or false";
    case FieldType::entity: return "an entity's id";
    case FieldType::name:
        return measure.options == "text" ? "text" : fmt::format("the name of a {}", measure.options);
    case FieldType::choice: return fmt::format("`{}`", fmt::join(choices(field), "`, `"));
    default: break;
    }
    if (is_colour(field)) return "a colour, 0xRRGGBB";
    return fmt::format("{}{} to {}{}{}", field.type == FieldType::integer ? "whole, " : "", measure.least,
                       measure.most, measure.unit.empty() ? "" : " ", measure.unit);
}

std::string default_value(const Field& field, Word word)
{
    if (is_colour(field)) return fmt::format("0x{:06x}", word);
    if (field.type == FieldType::duration) return fmt::format("{:.4g}", to_number(field, word));
    if (field.type == FieldType::name) return word == 0 ? "none" : "built in";
    return value_text({}, field, word);
}

bool mentions(const auto& accesses, const RecordType& type)
{
    return std::ranges::any_of(accesses, [&](const auto& access) {
        return std::ranges::find(access.types, &type) != access.types.end();
    });
}

/// The systems that have `type` among their reads or their writes.
std::string systems_with(const Registry& registry, auto System::*accesses, const RecordType& type)
{
    std::set<std::string> names;
    for (const System& system : registry.systems()) {
        if (mentions(system.*accesses, type)) names.insert(in_code(system.name));
    }
    return listed({names.begin(), names.end()});
}

std::string record_section(const Registry& registry, const RecordType& type)
{
    std::string text = fmt::format("\n### {}\n\n{}", type.name, type.help);
    if (!type.needs.empty()) text += fmt::format(" Brings {}.", type_names(type.needs));
    if (const std::string readers = systems_with(registry, &System::reads, type); !readers.empty())
        text += fmt::format(" Read by {}.", readers);
    text += "\n";
    if (!type.fields.empty())
        text += "\n| Field | Values | Default | Role | Meaning |\n|---|---|---|---|---|\n";
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Field& field = type.fields[index];
        text +=
            table_row({in_code(field.name), allowed_values(field), default_value(field, type.defaults[index]),
                       field.role == Role::tuning ? "tuning" : "state", std::string(field.help)});
    }
    return text;
}

std::string event_row(const Registry& registry, const RecordType& type)
{
    Phrases fields;
    for (const Field& field : type.fields) fields.push_back(in_code(field.name));
    return table_row({in_code(type.name), std::string(type.help), listed(fields),
                      systems_with(registry, &System::writes, type),
                      systems_with(registry, &System::reads, type)});
}

/// Empty for what is not worth a mention, or is listed under "Runs for".
std::string reading_phrase(const Reading& read)
{
    const std::string types = type_names(read.types);
    switch (read.from) {
    case Reading::From::optional: return types + " if it has one";
    case Reading::From::inbox: return "its " + types + " events";
    case Reading::From::events: return "all " + types + " events";
    case Reading::From::last: return "the last tick's " + types + " events";
    case Reading::From::single: return "the " + types;
    case Reading::From::resource: return fmt::format("the {}", read.resource);
    case Reading::From::previous: return fmt::format("the last tick's {}", read.resource);
    case Reading::From::columns: return "everyone's (" + types + ")";
    case Reading::From::lookup: return "another's " + types;
    case Reading::From::clock: return "the clock";
    default: return {};
    }
}

std::string writing_phrase(const Writing& write)
{
    std::string types = type_names(write.types);
    switch (write.to) {
    case Writing::To::column: return types;
    case Writing::To::single: return "the " + types;
    case Writing::To::resource: return fmt::format("the {}", write.resource);
    case Writing::To::events: return types + " events";
    case Writing::To::requests: break;
    }
    return "requests to spawn, remove or change entities" + (types.empty() ? "" : " (" + types + ")");
}

std::string system_row(const System& system, std::string_view remark)
{
    Phrases subjects;
    Phrases reads;
    Phrases writes;
    const auto add_once = [](Phrases& phrases, std::string phrase) {
        if (!phrase.empty() && std::ranges::find(phrases, phrase) == phrases.end())
            phrases.push_back(std::move(phrase));
    };
    for (const Reading& read : system.reads) {
        if (read.from == Reading::From::column) subjects.push_back(type_names(read.types));
        if (read.from == Reading::From::without) subjects.push_back("no " + type_names(read.types));
        add_once(reads, reading_phrase(read));
    }
    for (const Writing& write : system.writes) add_once(writes, writing_phrase(write));
    if (subjects.empty()) subjects.emplace_back(system.loop == Loop::once ? "once a tick" : "any entity");
    return table_row({in_code(system.name), fmt::format("{}{}", system.help, remark), listed(subjects),
                      listed(reads), listed(writes)});
}

} // namespace

std::string reference_page(const Registry& registry, const Scene& scene)
{
    std::string page = fmt::format("{}{}\n", reference_preface, components_preface);
    const std::vector<const RecordType*> components = in_name_order(registry.components());
    for (const RecordType* type : components) page += fmt::format("[{0}](#{0})\n", type->name);
    for (const RecordType* type : components) page += record_section(registry, *type);

    page += "\n## Singles\n\nThe world has one of each.\n";
    for (const RecordType* type : in_name_order(registry.singles())) page += record_section(registry, *type);

    page += "\n## Events\n\nAn event lasts one tick. One with a field `to` is addressed to that entity.\n\n"
            "| Event | Means | Fields | Sent by | Read by |\n|---|---|---|---|---|\n";
    for (const RecordType* type : in_name_order(registry.events())) page += event_row(registry, *type);

    page += systems_preface;
    for (const System* system : scene.systems) page += system_row(*system, "");
    for (const System& system : registry.systems()) {
        if (std::ranges::find(scene.systems, &system) == scene.systems.end())
            page += system_row(system, " Not in the main scene.");
    }
    return page;
}

} // namespace ember
