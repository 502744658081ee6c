#pragma once

// How a plain struct describes itself. The struct's `describe()` is the only list of its fields: loading,
// validation, dumps, hashing, saving, the inspector and the reference page all read the RecordType made here.

#include "engine/record.hpp"

#include <array>
#include <cstring>
#include <type_traits>

namespace ember {

constexpr Measure unmeasured{};
constexpr Measure amount(std::string_view unit, double least, double most)
{
    return {unit, least, most, {}};
}
constexpr Measure seconds(double least, double most)
{
    return amount("s", least, most);
}
constexpr Measure pixels(double least, double most)
{
    return amount("px", least, most);
}
constexpr Measure one_of(std::string_view options)
{
    return {{}, 0, 0, options};
}
constexpr Measure name_of_a(std::string_view thing)
{
    return one_of(thing);
}

/// One data member. A Vec2 becomes two fields (`x` and `y`), and an array one field an element.
struct Member {
    FieldType type;
    std::size_t (*offset)();
    std::size_t words;
    bool is_vector;
    Role role;
    std::string_view name;
    Measure measure;
    std::string_view help;
};

template <Category category, std::size_t count>
struct RecordDescription {
    static constexpr Category is = category;
    std::string_view name;
    std::string_view help;
    std::array<Member, count> members;
};

namespace detail {

template <class Value>
constexpr FieldType field_type()
{
    if constexpr (std::is_same_v<Value, float> || std::is_same_v<Value, Vec2>)
        return FieldType::real;
    else if constexpr (std::is_same_v<Value, std::int32_t>)
        return FieldType::integer;
    else if constexpr (std::is_same_v<Value, Flag>)
        return FieldType::flag;
    else if constexpr (std::is_same_v<Value, Entity>)
        return FieldType::entity;
    else if constexpr (std::is_same_v<Value, Name>)
        return FieldType::name;
    else if constexpr (std::is_enum_v<Value> && sizeof(Value) == sizeof(Word))
        return FieldType::choice;
    else
        return field_type<typename Value::value_type>();
}

template <class Record, auto pointer>
std::size_t offset_of()
{
    const Record record{};
    return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&(record.*pointer)) -
                                    reinterpret_cast<const std::byte*>(&record));
}

template <auto pointer, class Record, class Value>
constexpr Member member(Value Record::*, Role role, std::string_view name, Measure measure,
                        std::string_view help)
{
    return {field_type<Value>(),
            offset_of<Record, pointer>,
            sizeof(Value) / sizeof(Word),
            std::is_same_v<Value, Vec2>,
            role,
            name,
            measure,
            help};
}

} // namespace detail

template <auto pointer>
constexpr Member tuning(std::string_view name, Measure measure, std::string_view help)
{
    return detail::member<pointer>(pointer, Role::tuning, name, measure, help);
}

template <auto pointer>
constexpr Member state(std::string_view name, Measure measure, std::string_view help)
{
    return detail::member<pointer>(pointer, Role::state, name, measure, help);
}

/// A member of an event, which nobody edits and so needs no range or help.
template <auto pointer>
constexpr Member detail_of(std::string_view name, Measure measure = unmeasured)
{
    return state<pointer>(name, measure, {});
}

template <class... Members>
constexpr auto component(std::string_view name, std::string_view help, Members... members)
{
    return RecordDescription<Category::component, sizeof...(Members)>{name, help, {members...}};
}

template <class... Members>
constexpr auto single(std::string_view name, std::string_view help, Members... members)
{
    return RecordDescription<Category::single, sizeof...(Members)>{name, help, {members...}};
}

template <class... Members>
constexpr auto event(std::string_view name, std::string_view help, Members... members)
{
    return RecordDescription<Category::event, sizeof...(Members)>{name, help, {members...}};
}

template <class Record>
concept ComponentType = decltype(Record::describe())::is == Category::component;
template <class Record>
concept SingleType = decltype(Record::describe())::is == Category::single;
template <class Record>
concept EventType = decltype(Record::describe())::is == Category::event;

template <class Record>
constexpr Name id_of = name_of(Record::describe().name);

/// A struct with no members takes no room in a table.
template <class Record>
constexpr std::size_t bytes_of = std::is_empty_v<Record> ? 0 : sizeof(Record);

template <class Record>
Record read_record(const void* bytes)
{
    Record record{};
    if constexpr (bytes_of<Record> > 0) std::memcpy(static_cast<void*>(&record), bytes, sizeof(Record));
    return record;
}

template <class Record>
const RecordType& record_type();

namespace detail {

RecordType make_record_type(Category category, std::string_view name, std::string_view help,
                            std::span<const Member> members, const void* defaults, std::size_t bytes);

template <class... Needed>
std::vector<const RecordType*> record_types(Types<Needed...>)
{
    return {&record_type<Needed>()...};
}

template <class Record>
constexpr bool describes_every_member()
{
    std::size_t words = 0;
    for (const Member& member : Record::describe().members) words += member.words;
    return words * sizeof(Word) == bytes_of<Record>;
}

template <class Record>
RecordType make_record_type()
{
    static_assert(std::is_trivially_copyable_v<Record>, "a record is a plain struct");
    static_assert(describes_every_member<Record>(), "describe() must list every member once");
    constexpr auto description = Record::describe();
    const Record defaults{};
    RecordType type = make_record_type(description.is, description.name, description.help,
                                       description.members, &defaults, bytes_of<Record>);
    if constexpr (requires { typename Record::Needs; }) type.needs = record_types(typename Record::Needs{});
    if constexpr (requires { defaults.settled(); }) {
        type.settle = [](Word* words) {
            const Record settled = read_record<Record>(words).settled();
            std::memcpy(words, &settled, sizeof(Record));
        };
    }
    return type;
}

} // namespace detail

template <class Record>
const RecordType& record_type()
{
    static const RecordType type = detail::make_record_type<Record>();
    return type;
}

} // namespace ember
