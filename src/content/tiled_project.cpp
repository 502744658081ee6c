#include "content/tiled_project.hpp"

#include "content/field_values.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ember {
namespace {

using ProjectJson = nlohmann::ordered_json;

/// The lists that Tiled offers for fields which hold a name, by what it calls each list.
using PickLists = std::map<std::string, std::vector<std::string_view>>;

/// Tiled 1.8 finds the classes of objects in this file, and later versions in the project itself.
constexpr const char* object_types_file = "tiled-object-types.json";

std::string_view tiled_type_of(const Field& field)
{
    switch (field.type) {
    case FieldType::integer: return is_colour(field) ? "color" : "int";
    case FieldType::real:
    case FieldType::duration: return "float";
    case FieldType::flag: return "bool";
    default: return "string";
    }
}

ProjectJson member_for(const Rules& rules, FieldRef field, Word word, PickLists& lists)
{
    ProjectJson member{{"name", path_of(field)}, {"type", tiled_type_of(*field)}};
    std::visit([&](const auto& value) { member["value"] = value; }, to_property(rules, *field, word));
    if (is_colour(*field)) member["value"] = fmt::format("#ff{:06x}", word);
    const bool is_choice = field->type == FieldType::choice;
    if (!is_choice && (field->type != FieldType::name || is_free_text(*field))) return member;
    const std::string list = fmt::format("{} choices", is_choice ? path_of(field) : field->measure.options);
    lists[list] = is_choice ? choices(*field) : names_of_sort(rules, field->measure.options);
    if (!is_choice) lists[list].emplace_back();
    if (!is_choice) std::ranges::sort(lists[list]);
    member["propertyType"] = list;
    return member;
}

ProjectJson members_of(const Rules& rules, const Row& kind, PickLists& lists)
{
    ProjectJson members = ProjectJson::array();
    for (const Archetype::Column& column : kind.archetype->columns) {
        for (int index = 0; index < column.words; ++index) {
            const FieldRef field{column.type, index};
            if (field->role == Role::tuning)
                members.push_back(member_for(rules, field, kind.words[column.offset + index], lists));
        }
    }
    return members;
}

std::string_view outline_colour(const Row& kind)
{
    if (kind.archetype->has<Player>()) return "#ff479fd8";
    return kind.archetype->has<Foe>() ? "#ffe0483c" : "#fff5c04a";
}

ProjectJson as_object_type(const ProjectJson& object_class)
{
    ProjectJson properties = object_class["members"];
    for (ProjectJson& property : properties) {
        if (property.contains("propertyType"))
            property["propertytype"] = ProjectJson(property["propertyType"]);
        property.erase("propertyType");
    }
    return {{"name", object_class["name"]}, {"color", object_class["color"]}, {"properties", properties}};
}

/// A list with one item a line, which keeps the files short and their diffs readable.
std::string one_a_line(const std::vector<ProjectJson>& items)
{
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const ProjectJson& item : items)
        lines.push_back(item.dump(-1, ' ', false, ProjectJson::error_handler_t::replace));
    return fmt::format("[\n{}\n]", fmt::join(lines, ",\n"));
}

} // namespace

std::map<std::string, std::string> tiled_project_files(const Rules& rules)
{
    std::vector<std::string_view> kinds = names_of_sort(rules, "kind");
    std::ranges::sort(kinds);
    PickLists lists;
    std::vector<ProjectJson> types;
    std::vector<ProjectJson> object_types;
    for (const std::string_view name : kinds) {
        const Row& kind = *rules.kinds.find(name_of(name));
        types.push_back({{"id", types.size() + 1},
                         {"name", name},
                         {"type", "class"},
                         {"useAs", ProjectJson::array({"object", "tile"})},
                         {"color", outline_colour(kind)},
                         {"members", members_of(rules, kind, lists)}});
        object_types.push_back(as_object_type(types.back()));
    }
    for (const auto& [name, values] : lists) {
        types.push_back({{"id", types.size() + 1},
                         {"name", name},
                         {"type", "enum"},
                         {"storageType", "string"},
                         {"values", values},
                         {"valuesAsFlags", false}});
    }
    return {{"emberwarren.tiled-project",
             fmt::format(R"({{"folders": ["."], "objectTypesFile": "{}", "propertyTypes": {}}})"
                         "\n",
                         object_types_file, one_a_line(types))},
            {object_types_file, one_a_line(object_types) + "\n"}};
}

} // namespace ember
