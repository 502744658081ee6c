#include "devtools/changes.hpp"

#include "content/field_values.hpp"
#include "content/paths.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/motion.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

Row live_entity(const World& world, Entity entity)
{
    std::optional<Row> row = find_row(world, entity);
    if (!row) throw BadInput("there is no entity " + entity_text(entity));
    return std::move(*row);
}

void require_component(const Row& row, const RecordType& component)
{
    if (!row.has(component)) throw BadInput(fmt::format("{} has no {}", entity_text(row.id), component.name));
}

Change read_set(const World& world, const Rules& rules, const Words& words)
{
    const std::string_view path = words[1];
    if (const std::optional<EntityPath> of_one = entity_path(path)) {
        const FieldRef field = find_field(*rules.registry, of_one->rest);
        require_component(live_entity(world, of_one->entity), *field.component);
        return SetField{of_one->entity, field, to_word(rules, field, typed_value(words[2]))};
    }
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos || path.starts_with("count."))
        throw BadInput("only KIND.component.field and #ID.component.field can be set");
    const Name kind = find_kind(rules, path.substr(0, dot));
    const FieldRef field = find_field(*rules.registry, path.substr(dot + 1));
    return KindField{kind, field, to_word(rules, field, typed_value(words[2]))};
}

Change read_spawn(const World& world, const Rules& rules, const Words& words)
{
    const Name kind = find_kind(rules, words[1]);
    const auto coordinate = [&](int axis) {
        return std::bit_cast<float>(
            to_word(rules, {&record_type<Position>(), axis}, typed_value(words[2 + axis])));
    };
    const Vec2 at{coordinate(0), coordinate(1)};
    const Terrain& terrain = level_of(world).terrain;
    const Vec2 end = terrain.origin + terrain.extent();
    if (at.x < terrain.origin.x || at.y < terrain.origin.y || at.x > end.x || at.y > end.y)
        throw BadInput(fmt::format("the map runs from {} {} to {} {}", terrain.origin.x, terrain.origin.y,
                                   end.x, end.y));
    return SpawnEntity{{kind, terrain.blocks(at) ? terrain.nearest_free(at) : at, {}}};
}

Change read_delete(const World& world, const Rules&, const Words& words)
{
    return DeleteEntity{entity_named(world, words[1]).id};
}

Change read_add(const World& world, const Rules& rules, const Words& words)
{
    const RecordType* component = &find_component(*rules.registry, words[2]);
    if (!words[1].starts_with('#')) return KindComponent{find_kind(rules, words[1]), component, true};
    return AddComponent{entity_named(world, words[1]).id, component};
}

Change read_remove(const World& world, const Rules& rules, const Words& words)
{
    const RecordType* component = &find_component(*rules.registry, words[2]);
    if (!words[1].starts_with('#')) return KindComponent{find_kind(rules, words[1]), component, false};
    const Row row = entity_named(world, words[1]);
    require_component(row, *component);
    return RemoveComponent{row.id, component};
}

Change read_scene(const World&, const Rules&, const Words& words)
{
    return SceneOrder{{words.begin() + 1, words.end()}};
}

Change read_without(const World&, const Rules& rules, const Words& words)
{
    SceneOrder order{rules.scene.names()};
    if (std::erase(order.systems, words[1]) > 0) return order;
    throw BadInput(unknown_name("system", words[1],
                                std::vector<std::string_view>(order.systems.begin(), order.systems.end())));
}

constexpr std::array changing{
    ChangeCommand{"set", "PATH VALUE", "Sets a field of a kind or of one entity.", read_set},
    ChangeCommand{"spawn", "KIND X Y", "Makes an entity there, or beside it if that is a wall.", read_spawn},
    ChangeCommand{"delete", "#ID", "Removes an entity.", read_delete},
    ChangeCommand{"add", "KIND|#ID COMPONENT", "Adds a component.", read_add},
    ChangeCommand{"remove", "KIND|#ID COMPONENT", "Removes a component.", read_remove},
    ChangeCommand{"off", "SYSTEM", "Takes a system out of the scene.", read_without},
    ChangeCommand{"scene", "SYSTEM...", "Runs these systems, in this order.", read_scene},
};

} // namespace

Words words_of(std::string_view line)
{
    constexpr std::string_view spaces = " \t\r\n";
    Words words;
    for (std::size_t start = line.find_first_not_of(spaces); start != std::string_view::npos;) {
        const bool is_quoted = line[start] == '"' || line[start] == '\'';
        const std::size_t end =
            line.find_first_of(spaces, is_quoted ? line.find(line[start], start + 1) : start);
        words.emplace_back(line.substr(start, end - start));
        start = line.find_first_not_of(spaces, end);
    }
    return words;
}

std::span<const ChangeCommand> change_commands()
{
    return changing;
}

void expect_arguments(const Words& words, std::string_view arguments)
{
    const std::size_t most = words_of(arguments).size();
    const std::size_t least = most - static_cast<std::size_t>(std::ranges::count(arguments, '['));
    const std::size_t count = words.size() - 1;
    if (count < least || (count > most && !arguments.ends_with("...")))
        throw BadInput(fmt::format("write: {}{}{}", words[0], arguments.empty() ? "" : " ", arguments));
}

Row entity_named(const World& world, std::string_view word)
{
    const Property number = typed_value(word.substr(word.starts_with('#') ? 1 : 0));
    const auto* id = std::get_if<std::int64_t>(&number);
    if (id == nullptr || *id < 0 || *id > UINT32_MAX) throw BadInput("an entity is #ID, as in #1");
    return live_entity(world, Entity{static_cast<std::uint32_t>(*id)});
}

Amendment amendment_from(const Session& session, std::string_view line)
{
    const Words words = words_of(line);
    const auto* command = std::ranges::find(changing, words.empty() ? "" : words[0], &ChangeCommand::name);
    if (command == changing.end()) throw BadInput("an edit is set, spawn, delete, add, remove, off or scene");
    expect_arguments(words, command->arguments);
    const Change change = command->read(*session.present, *session.rules, words);
    if (const Edit* edit = std::get_if<Edit>(&change)) return *edit;
    return tweaked(session.rules, with_tweak(*session.rules, {}, std::get<Tweak>(change)));
}

std::string entity_text(Entity entity)
{
    return "#" + std::to_string(static_cast<std::uint32_t>(entity));
}

} // namespace ember
