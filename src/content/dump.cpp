#include "content/dump.hpp"

#include "content/field_values.hpp"
#include "engine/difference.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

/// Written directly, since a horde's dump has millions of numbers and each is already valid JSON.
void append_value(std::string& text, const Definitions& definitions, const Field& field, Word word)
{
    const std::string value = value_text(definitions, field, word);
    if (field.type == FieldType::name || field.type == FieldType::choice)
        text += literal(value);
    else
        text += value;
    const bool is_real = field.type == FieldType::real || field.type == FieldType::duration;
    if (is_real && value.find_first_of(".e") == std::string::npos) text += ".0";
}

} // namespace

std::string dump_text(const Session& session)
{
    const World& world = *session.present;
    const Definitions& definitions = *world.definitions;
    std::string text = fmt::format(R"({{"tick": {}, "world_tick": {}, "charges": {}, "entities": [)",
                                   session.tick, world.clock.now, session.charges);
    std::string_view separator = "\n";
    for (const Row& row : rows_by_id(world)) {
        text += fmt::format(R"({}{{"id": {}, "kind": {})", std::exchange(separator, ",\n"),
                            static_cast<std::uint32_t>(row.id),
                            literal(std::string(definitions.text_of(row.archetype->kind))));
        for (const Archetype::Column& column : row.archetype->columns) {
            text.append(", \"").append(column.type->name).append("\": {");
            for (int index = 0; index < column.words; ++index) {
                text.append(index > 0 ? ", \"" : "\"").append(column.type->fields[index].name).append("\": ");
                append_value(text, definitions, column.type->fields[index], row.words[column.offset + index]);
            }
            text += '}';
        }
        text += '}';
    }
    return text + "\n]}\n";
}

} // namespace ember
