#include "engine/requests.hpp"

#include "engine/draft.hpp"
#include "engine/sort_keys.hpp"

namespace ember {
namespace {

using Verb = Request::Verb;

void change_and_despawn(Draft& draft, const Requests& requests, std::span<const Sighting> sightings)
{
    std::vector<Entity> despawned;
    std::vector<std::uint64_t> changes; // The target, then the request's number.
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request request = requests.head(index);
        if (request.verb == Verb::despawn)
            despawned.push_back(request.target);
        else if (request.verb != Verb::spawn)
            changes.push_back(static_cast<std::uint64_t>(request.target) << 32 | index);
    }
    sort_keys(changes);
    // The despawned come first, as an id that is listed twice is reported by its first place.
    std::vector<Entity> targets = std::move(despawned);
    const std::size_t first_change = targets.size();
    for (const std::uint64_t key : changes) targets.push_back(static_cast<Entity>(key >> 32));

    std::vector<Row> changed;
    const auto alter = [&](std::size_t first, const Table& table, const Block& block, int at) {
        if (first < first_change) return;
        Row& row = changed.emplace_back(read_row(table, block, at));
        for (std::size_t next = first; next < targets.size() && targets[next] == row.id; ++next)
            requests.alter(changes[next - first_change] & 0xffffffffU, registry_of(draft.world), row);
    };
    draft.take(targets, std::ref(alter), sightings);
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

bool Requests::are_alike(std::size_t one, std::size_t other, const Archetype& archetype) const
{
    const Word* first = &words[starts[one]];
    const Word* second = &words[starts[other]];
    if (std::memcmp(first, second, sizeof(Request)) != 0) return false;
    std::size_t at = sizeof(Request) / sizeof(Word);
    for (int left = head(one).parts; left > 0; --left) {
        if (first[at] != second[at]) return false;
        if (left > 1) at += 1 + archetype.columns[archetype.find(Name{first[at]})].words;
    }
    return true;
}

void build_spawns(const Requests& requests, const Definitions& definitions, int room, std::uint32_t& next_id,
                  const Arrive& arrive)
{
    Row row;
    std::vector<Entity> ids;
    std::vector<Word> words;
    const auto flush = [&] {
        if (!ids.empty()) arrive(row.archetype, ids, words.data());
        ids.clear();
        words.clear();
    };
    for (std::size_t index = 0, model = 0; index < requests.size() && room > 0; ++index) {
        if (requests.head(index).verb != Verb::spawn) continue;
        if (!ids.empty() && requests.are_alike(model, index, *row.archetype)) {
            requests.set_parts(index, *definitions.registry, row);
        } else {
            flush();
            if (!requests.build(index, definitions, row)) continue;
            model = index;
        }
        settle(row);
        ids.push_back(Entity{next_id++});
        words.insert(words.end(), row.words.begin(), row.words.end());
        --room;
    }
    flush();
}

void apply_requests(Draft& draft, const Requests& requests, std::span<const Sighting> sightings)
{
    if (requests.size() == 0) return;
    change_and_despawn(draft, requests, sightings);
    build_spawns(requests, *draft.world.definitions, most_entities - count_entities(draft.world),
                 draft.world.next_id,
                 [&](const auto& archetype, std::span<const Entity> ids, const Word* words) {
                     draft.insert(archetype, ids, words);
                 });
}

} // namespace ember
