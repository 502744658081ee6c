#include "engine/requests.hpp"

#include "engine/draft.hpp"
#include "engine/sort_keys.hpp"

namespace ember {
namespace {

using Verb = Request::Verb;

void change_and_despawn(Draft& draft, const Requests& requests)
{
    std::vector<std::uint64_t> keys;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request request = requests.head(index);
        if (request.verb != Verb::spawn)
            keys.push_back(static_cast<std::uint64_t>(request.target) << 32 | index);
    }
    if (keys.empty()) return;
    sort_keys(keys);
    std::vector<Entity> targets;
    targets.reserve(keys.size());
    for (const std::uint64_t key : keys) targets.push_back(static_cast<Entity>(key >> 32));

    const Registry& registry = registry_of(draft.world);
    const auto request_at = [&](std::size_t position) { return keys[position] & 0xffffffffU; };
    std::vector<Row> changed;
    draft.take(targets, [&](std::size_t first, const Table& table, const Block& block, int at) {
        std::size_t end = first;
        for (; end < targets.size() && targets[end] == targets[first]; ++end) {
            if (requests.head(request_at(end)).verb == Verb::despawn) return;
        }
        Row& row = changed.emplace_back(read_row(table, block, at));
        for (std::size_t position = first; position < end; ++position)
            requests.alter(request_at(position), registry, row);
    });
    for (const Row& row : changed) draft.insert(row);
}

} // namespace

void Requests::set_parts(std::size_t index, const Registry& registry, Row& row) const
{
    const Word* part = &words[starts[index]] + sizeof(Request) / sizeof(Word);
    for (int left = head(index).parts; left > 0; --left) {
        const Name id{*part++};
        if (row.archetype->find(id) < 0)
            add_component(registry, row, *registry.find(Category::component, id));
        const Archetype::Column& column = row.archetype->columns[row.archetype->find(id)];
        for (int word = 0; word < column.words; ++word) row.words[column.offset + word] = *part++;
    }
}

bool Requests::build(std::size_t index, const Definitions& definitions, Row& row) const
{
    const Request request = head(index);
    const Row* prototype = definitions.kinds.find(request.kind);
    if (prototype == nullptr) return false;
    row = *prototype;
    for (const Name name : request.mixins) {
        const Row* mixin = name == Name::none ? nullptr : definitions.kinds.find(name);
        if (mixin == nullptr) continue;
        for (const Archetype::Column& column : mixin->archetype->columns) {
            if (row.has(*column.type)) continue;
            set_component(*definitions.registry, row, *column.type, mixin->words.data() + column.offset);
        }
    }
    set_parts(index, *definitions.registry, row);
    return true;
}

void Requests::alter(std::size_t index, const Registry& registry, Row& row) const
{
    const Request request = head(index);
    if (request.verb == Verb::remove)
        remove_component(registry, row, *registry.find(Category::component, request.kind));
    else
        set_parts(index, registry, row);
}

void apply_requests(Draft& draft, const Requests& requests)
{
    if (requests.size() == 0) return;
    change_and_despawn(draft, requests);
    int room = most_entities - count_entities(draft.world);
    Row row;
    for (std::size_t index = 0; index < requests.size() && room > 0; ++index) {
        if (requests.head(index).verb != Verb::spawn || !requests.build(index, *draft.world.definitions, row))
            continue;
        draft.spawn(row);
        --room;
    }
}

} // namespace ember
