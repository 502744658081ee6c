#include "store/world_codec.hpp"

#include "engine/draft.hpp"
#include "engine/requests.hpp"

namespace ember {
namespace {

using Parts = std::vector<std::span<const std::byte>>;

template <class Item>
std::string_view as_text(std::span<const Item> items)
{
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

/// `parts_of(column)` gives that column's records, for the rows of `ids`.
template <class PartsOf>
Json save_rows(Document& document, const Archetype& archetype, std::span<const Entity> ids, PartsOf parts_of)
{
    Json saved = {{"kind", archetype.kind},
                  {"ids", document.put_bytes(as_text(ids))},
                  {"components", Json::object()},
                  {"overridden", Json::array()}};
    for (std::size_t column = 0; column < archetype.columns.size(); ++column) {
        const RecordType& type = *archetype.columns[column].type;
        saved["components"][std::string(type.name)] =
            document.put_records(type, type.words() > 0 ? parts_of(column) : Parts{});
    }
    for (const FieldRef field : archetype.overridden) saved["overridden"].push_back(save_field(field));
    return saved;
}

Json save_table(Document& document, const Table& table)
{
    struct Run {
        const Block* block;
        std::size_t first;
        std::size_t rows;
    };
    std::vector<Run> runs; // of live rows
    std::vector<Entity> ids;
    for (const Block& block : table.blocks) {
        for (int row = 0; row < block.rows; ++row) {
            if (block.id(row) == Entity::none) continue;
            if (row == 0 || block.id(row - 1) == Entity::none)
                runs.push_back({&block, static_cast<std::size_t>(row), 0});
            ++runs.back().rows;
            ids.push_back(block.id(row));
        }
    }
    return save_rows(document, *table.archetype, ids, [&](std::size_t column) {
        const std::size_t bytes = table.archetype->columns[column].type->bytes();
        Parts parts;
        for (const Run& run : runs)
            parts.emplace_back(run.block->columns[column].data() + run.first * bytes, run.rows * bytes);
        return parts;
    });
}

/// A row with the stored components at their defaults.
Row load_shape(const Json& saved, const Registry& registry)
{
    Row row = blank_row(registry, Name{static_cast<Word>(whole_in(saved.at("kind"), 0, UINT32_MAX))});
    std::vector<const RecordType*> components;
    for (const auto& item : saved.at("components").items()) {
        if (const RecordType* type = registry.find_component(item.key())) components.push_back(type);
    }
    set_components(registry, row, std::move(components));
    for (const Json& path : saved.at("overridden")) {
        const auto field = load_field(path, registry);
        if (field && row.has(*field->component))
            override_field(registry, row, *field, field->component->defaults[field->field]);
    }
    return row;
}

template <class Take>
void load_rows(const Document& document, const Json& saved, const Registry& registry, Take take)
{
    Row row = load_shape(saved, registry);
    const std::string_view ids = document.bytes(saved.at("ids"));
    const std::size_t count = ids.size() / sizeof(Entity);
    if (count > static_cast<std::size_t>(most_entities))
        throw Malformed("a world has more than 4 million entities");
    std::vector<std::vector<Word>> columns;
    for (const Archetype::Column& column : row.archetype->columns) {
        columns.push_back(
            document.records(*column.type, saved.at("components").at(std::string(column.type->name))));
    }
    for (std::size_t index = 0; index < count; ++index) {
        row.id = read_record<Entity>(&ids[index * sizeof(Entity)]);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const Archetype::Column& column = row.archetype->columns[at];
            // A component that had no fields when it was stored has no records.
            if ((index + 1) * column.words > columns[at].size()) continue;
            std::copy_n(columns[at].data() + index * column.words, column.words,
                        row.words.data() + column.offset);
        }
        take(row);
    }
}

} // namespace

Json save_field(FieldRef field)
{
    return Json::array({field.component->name, field->name});
}

std::optional<FieldRef> load_field(const Json& saved, const Registry& registry)
{
    const RecordType* component = registry.find_component(saved.at(0).get_ref<const std::string&>());
    const int field = component != nullptr ? component->find(saved.at(1).get_ref<const std::string&>()) : -1;
    return field < 0 ? std::nullopt : std::optional(FieldRef{component, field});
}

Json save_row(Document& document, const Row& row)
{
    return save_rows(document, *row.archetype, {&row.id, 1}, [&](std::size_t index) {
        const Archetype::Column& column = row.archetype->columns[index];
        return Parts{std::as_bytes(std::span(row.words).subspan(column.offset, column.words))};
    });
}

Row load_row(const Document& document, const Json& saved, const Registry& registry)
{
    Row loaded;
    load_rows(document, saved, registry, [&](const Row& row) { loaded = row; });
    if (!loaded.archetype) throw Malformed("an entity is empty");
    return loaded;
}

Json save_world(Document& document, const World& world)
{
    Json saved = {{"tick", world.clock.now}, {"seed", world.clock.seed},  {"next_id", world.next_id},
                  {"tables", Json::array()}, {"singles", Json::object()}, {"events", Json::object()}};
    for (const auto& table : world.tables) saved["tables"].push_back(save_table(document, *table));
    for (const RecordType* type : registry_of(world).singles()) {
        const auto words = std::span(world.singles).subspan(single_offset(world, type->id), type->words());
        saved["singles"][std::string(type->name)] = document.put_records(*type, Parts{std::as_bytes(words)});
    }
    for (const EventList& list : world.events)
        saved["events"][std::string(list.type->name)] = document.put_records(*list.type, Parts{list.bytes});
    return saved;
}

World load_world(const Document& document, const Json& saved, std::shared_ptr<const Definitions> definitions)
{
    Draft draft(empty_world(std::move(definitions),
                            static_cast<std::uint32_t>(whole_in(saved.at("seed"), 0, UINT32_MAX))));
    World& world = draft.world;
    const Registry& registry = registry_of(world);
    world.clock.now = static_cast<Ticks>(whole_in(saved.at("tick"), 0, 100'000'000));
    world.next_id = static_cast<std::uint32_t>(whole_in(saved.at("next_id"), 1, UINT32_MAX));
    int room = most_entities;
    for (const Json& table : saved.at("tables")) {
        load_rows(document, table, registry, [&](const Row& row) {
            if (--room < 0) throw Malformed("a world has more than 4 million entities");
            draft.insert(row);
        });
    }
    for (const auto& item : saved.at("singles").items()) {
        const RecordType* type = registry.find(Category::single, name_of(item.key()));
        if (type == nullptr) continue;
        const std::vector<Word> words = document.records(*type, item.value());
        if (words.size() == type->defaults.size())
            std::ranges::copy(words, world.singles.begin() + single_offset(world, type->id));
    }
    for (const auto& item : saved.at("events").items()) {
        const RecordType* type = registry.find(Category::event, name_of(item.key()));
        if (type == nullptr) continue;
        const std::vector<Word> words = document.records(*type, item.value());
        const auto bytes = std::as_bytes(std::span(words));
        if (!bytes.empty()) world.events.push_back({type, {bytes.begin(), bytes.end()}});
    }
    return std::move(draft).finish();
}

} // namespace ember
