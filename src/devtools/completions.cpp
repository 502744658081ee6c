#include "content/paths.hpp"
#include "content/problem.hpp"
#include "devtools/changes.hpp"
#include "devtools/console.hpp"

namespace ember {
namespace {

/// The kind or the entity that a path begins with.
std::optional<Row> owner_of(const Rules& rules, const World& world, std::string_view name)
{
    if (const Row* prototype = rules.kinds.find(name_of(name))) return *prototype;
    try {
        return entity_named(world, name);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::vector<std::string> paths_from(const Rules& rules, const World& world, std::string_view start)
{
    std::vector<std::string> paths;
    const std::string owner(start.substr(0, start.find('.')));
    if (owner == start || owner == "count") {
        for (const auto& kind : rules.kinds.prototypes)
            paths.push_back((owner == start ? "" : "count.") + std::string(rules.text_of(kind.first)));
    } else if (const std::optional<Row> row = owner_of(rules, world, owner)) {
        for (const Archetype::Column& column : row->archetype->columns) {
            for (const Field& field : column.type->fields)
                paths.push_back(owner + "." + std::string(column.type->name) + "." + field.name);
        }
    }
    return paths;
}

} // namespace

std::vector<std::string> completions(const Rules& rules, const World& world, std::string_view line)
{
    const std::size_t start = line.find_last_of(' ') + 1;
    const std::string_view last = line.substr(start);
    const Words before = words_of(line.substr(0, start));
    std::vector<std::string> found;
    if (before.empty() || before[0] == "help") {
        for (const auto& command : console_help()) found.push_back(words_of(command.first)[0]);
    } else if (before[0] == "off") {
        found = rules.scene.names();
    } else if (before.size() == 1) {
        found = paths_from(rules, world, last);
    } else if (before[0] == "add" || before[0] == "remove") {
        for (const RecordType* component : rules.registry->components()) found.emplace_back(component->name);
    }
    std::erase_if(found, [&](const std::string& word) { return !word.starts_with(last); });
    std::ranges::sort(found);
    return found;
}

} // namespace ember
