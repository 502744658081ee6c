#include "engine/difference.hpp"

#include "engine/definitions.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace ember {
namespace {

/// The shortest text that reads back as the same number.
template <class Number>
std::string number_text(Number number)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string presence(bool present)
{
    return present ? "present" : "absent";
}

class Comparison {
public:
    Comparison(const World& first_world, const World& second_world)
        : first(&first_world), second(&second_world)
    {
    }

    void entities(std::size_t most)
    {
        const std::vector<Row> left = rows_by_id(*first);
        const std::vector<Row> right = rows_by_id(*second);
        auto one = left.begin();
        auto other = right.begin();
        while ((one != left.end() || other != right.end()) && found.size() < most) {
            const bool in_left = other == right.end() || (one != left.end() && one->id <= other->id);
            const bool in_right = one == left.end() || (other != right.end() && other->id <= one->id);
            const Row& row = in_left ? *one : *other;
            if (in_left && in_right)
                rows(*one, *other);
            else
                found.push_back(
                    {row.id, row.archetype->kind, "exists", presence(in_left), presence(in_right)});
            one += in_left ? 1 : 0;
            other += in_right ? 1 : 0;
        }
    }

    void singles()
    {
        for (const RecordType* type : registry_of(*first).singles()) {
            const int offset = single_offset(*first, type->id);
            records({}, *type, &first->singles[offset], &second->singles[offset]);
        }
    }

    void events()
    {
        for (const RecordType* type : registry_of(*first).events()) {
            const EventList none{type, {}};
            const auto list_in = [&](const World* world) -> const EventList& {
                const EventList* list = find_events(world->events, type->id);
                return list != nullptr ? *list : none;
            };
            event_lists(list_in(first), list_in(second));
        }
    }

    void counter(const char* name, std::int64_t one, std::int64_t other)
    {
        if (one != other)
            found.push_back({Entity::none, Name::none, name, number_text(one), number_text(other)});
    }

    std::vector<Difference> found;

private:
    void records(const Difference& at, const RecordType& type, const void* one, const void* other)
    {
        for (std::size_t index = 0; index < type.fields.size(); ++index) {
            const auto left = read_record<Word>(static_cast<const std::byte*>(one) + index * sizeof(Word));
            const auto right = read_record<Word>(static_cast<const std::byte*>(other) + index * sizeof(Word));
            if (left == right) continue;
            const Field& field = type.fields[index];
            found.push_back({at.entity, at.kind, std::string(type.name) + "." + field.name,
                             value_text(*first->definitions, field, left),
                             value_text(*second->definitions, field, right)});
        }
    }

    void rows(const Row& one, const Row& other)
    {
        if (*one.archetype == *other.archetype && one.words == other.words) return;
        const Name kind = one.archetype->kind;
        if (kind != other.archetype->kind) {
            found.push_back({one.id, kind, "kind", std::string(first->definitions->text_of(kind)),
                             std::string(second->definitions->text_of(other.archetype->kind))});
        }
        const std::size_t before = found.size();
        for (const Archetype::Column& column : one.archetype->columns) {
            if (other.has(*column.type))
                records({one.id, kind, {}, {}, {}}, *column.type, one.find(column.id), other.find(column.id));
            else
                found.push_back(
                    {one.id, kind, std::string(column.type->name), presence(true), presence(false)});
        }
        for (const Archetype::Column& column : other.archetype->columns) {
            if (!one.has(*column.type))
                found.push_back(
                    {one.id, kind, std::string(column.type->name), presence(false), presence(true)});
        }
        if (found.size() == before && one.archetype->overridden != other.archetype->overridden) {
            found.push_back({one.id, kind, "overridden fields", number_text(one.archetype->overridden.size()),
                             number_text(other.archetype->overridden.size())});
        }
    }

    /// Names the first event that differs, under the entity in its first field.
    void event_lists(const EventList& one, const EventList& other)
    {
        const RecordType& type = *one.type;
        const auto parted = std::ranges::mismatch(one.bytes, other.bytes).in1 - one.bytes.begin();
        const std::size_t index = static_cast<std::size_t>(parted) / type.bytes();
        const bool in_one = index < one.size();
        const bool in_other = index < other.size();
        if (!in_one && !in_other) return;
        Difference at;
        if (type.fields[0].type == FieldType::entity)
            at.entity = read_record<Entity>((in_one ? one : other).at(index));
        if (const auto row = find_row(*first, at.entity)) at.kind = row->archetype->kind;
        if (in_one && in_other) return records(at, type, one.at(index), other.at(index));
        found.push_back(
            {at.entity, at.kind, std::string(type.name) + " event", presence(in_one), presence(in_other)});
    }

    const World* first;
    const World* second;
};

} // namespace

std::string value_text(const Definitions& definitions, const Field& field, Word word)
{
    switch (field.type) {
    case FieldType::real: return number_text(std::bit_cast<float>(word));
    case FieldType::duration: return number_text(static_cast<float>(to_number(field, word)));
    case FieldType::flag: return word != 0 ? "true" : "false";
    case FieldType::name: return std::string(definitions.text_of(Name{word}));
    case FieldType::entity: return number_text(word);
    case FieldType::choice:
        if (const auto names = choices(field); word < names.size()) return std::string(names[word]);
        [[fallthrough]];
    case FieldType::integer: break;
    }
    return number_text(std::bit_cast<std::int32_t>(word));
}

std::string record_text(const Definitions& definitions, const RecordType& type, const void* record)
{
    std::string text = std::string(type.name) + "{";
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const auto word = read_record<Word>(static_cast<const std::byte*>(record) + index * sizeof(Word));
        text += (index > 0 ? ", " : "") + type.fields[index].name + "=" +
                value_text(definitions, type.fields[index], word);
    }
    return text + "}";
}

std::vector<Difference> differences(const World& first, const World& second, std::size_t most)
{
    Comparison comparison(first, second);
    comparison.entities(most);
    comparison.singles();
    comparison.events();
    comparison.counter("world_tick", first.clock.now, second.clock.now);
    comparison.counter("seed", first.clock.seed, second.clock.seed);
    comparison.counter("next_id", first.next_id, second.next_id);
    if (comparison.found.size() > most) comparison.found.resize(most);
    return std::move(comparison.found);
}

} // namespace ember
