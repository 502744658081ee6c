#include "content/paths.hpp"

#include "content/field_values.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/counts_as.hpp"
#include "game/invariants.hpp"
#include "game/journey.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ember {
namespace {

std::optional<Property> field_in(const Rules& rules, const std::optional<Row>& row, FieldRef field)
{
    if (!row || !row->has(*field.component)) return std::nullopt;
    return to_property(rules, *field, row->find(field.component->id)[field.field]);
}

std::optional<Property> of_entity(const Session& session, EntityPath path)
{
    const Rules& rules = *session.rules;
    const std::optional<Row> row = find_row(*session.present, path.entity);
    if (path.rest == "exists") return row.has_value();
    if (path.rest != "kind") return field_in(rules, row, find_field(*rules.registry, path.rest));
    return row ? std::optional<Property>(std::string(rules.text_of(row->archetype->kind))) : std::nullopt;
}

Property of_run(const Session& session, std::string_view path)
{
    if (path == "kills") return std::int64_t{kills_of(session)};
    if (path == "outcome") return std::string(outcome_names[static_cast<std::size_t>(outcome_of(session))]);
    if (path == "hash") return hash_text(hash_of(session));
    if (path == "level") return level_of(*session.present).name;
    if (path == "arena") return std::int64_t{arena_of(session) + 1};
    if (path == "wave") return std::int64_t{wave_status(*session.present).wave};
    if (path == "score") return score_of(session);
    if (path == "world_tick") return std::int64_t{session.world->clock.now};
    if (path == "invariants") {
        const std::optional<Breach> breach = broken_invariant(session);
        return breach ? breach->path + " " + breach->message : "hold";
    }
    const RecordType& type = record_type<Standing>();
    const int index = type.find(path);
    if (index >= 0) {
        const auto* words = reinterpret_cast<const std::byte*>(static_cast<const Standing*>(&session));
        return to_property(*session.rules, type.fields[index],
                           read_record<Word>(words + index * sizeof(Word)));
    }
    std::vector<std::string_view> known{"kills",      "outcome",    "hash",  "level", "world_tick",
                                        "invariants", "count.KIND", "arena", "wave",  "score"};
    for (const Field& field : type.fields) known.push_back(field.name);
    throw BadInput(unknown_name("path", path, known));
}

} // namespace

std::optional<EntityPath> entity_path(std::string_view path)
{
    if (!path.starts_with('#')) return std::nullopt;
    std::uint32_t id = 0;
    const char* end = path.data() + path.size();
    const auto [after, error] = std::from_chars(path.data() + 1, end, id);
    if (error != std::errc{} || after == end || *after != '.')
        throw BadInput("an entity's path is #ID.component.field, as in #1.health.current");
    return EntityPath{Entity{id}, {after + 1, end}};
}

std::optional<Property> value_at(const Session& session, std::string_view path)
{
    if (const auto of_one = entity_path(path)) return of_entity(session, *of_one);
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos) return of_run(session, path);
    const Rules& rules = *session.rules;
    const std::string_view rest = path.substr(dot + 1);
    if (path.starts_with("count.")) return std::int64_t{count_as(*session.present, find_kind(rules, rest))};

    Row kind = *rules.kinds.find(find_kind(rules, path.substr(0, dot)));
    settle(kind);
    const FieldRef field = find_field(*rules.registry, rest);
    if (!kind.has(*field.component))
        throw BadInput(fmt::format("the kind '{}' has no {}", path.substr(0, dot), field.component->name));
    return field_in(rules, kind, field);
}

std::string hash_text(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

} // namespace ember
