#include "devtools/why.hpp"

#include "content/paths.hpp"
#include "content/problem.hpp"
#include "game/divergence.hpp"

namespace ember {
namespace {

/// Entities times ticks: a few seconds of work, which is hours of the meadow and some seconds of a horde.
constexpr std::int64_t longest_search = 100'000'000;
constexpr std::size_t most_events_told = 16;

/// The last change from a keyframe up to `until`, whose own amendments count only if it is the present.
std::optional<Cause> last_change_in(const Recording& recording, Session session, Ticks until, bool is_present,
                                    const std::string& path)
{
    std::optional<Cause> last;
    std::optional<Property> value = value_then(session, path);
    const auto look = [&](const char* system) {
        std::optional<Property> fresh = value_then(session, path);
        if (fresh != value) last = Cause{path, session.tick, system, value, fresh, {}};
        value = std::move(fresh);
    };
    while (session.tick < until || is_present) {
        if (recording.amendments.contains(session.tick)) {
            session = amended(recording, std::move(session));
            look("(edit)");
        }
        if (session.tick == until) break;
        session = played_on(recording, std::move(session));
        look("(session)");
    }
    return last;
}

/// `so_far` is the tick's world as the system found it. `none` takes the events of every entity.
std::vector<Received> events_given(const System& system, const World& last, const World& so_far,
                                   Entity entity)
{
    using From = Reading::From;
    std::vector<Received> given;
    for (const Reading& read : system.reads) {
        if (read.from != From::inbox && read.from != From::events && read.from != From::last) continue;
        const EventList* list = find_events((read.from == From::last ? last : so_far).events, read.id);
        for (std::size_t index = 0; list != nullptr && index < list->size(); ++index) {
            Received event = Received::from(*list, index);
            const bool is_its =
                read.from == From::inbox ? Entity{event.words[0]} == entity : event.mentions(entity);
            if ((is_its || entity == Entity::none) && given.size() < most_events_told)
                given.push_back(std::move(event));
        }
    }
    return given;
}

/// The last of a tick's parts after which the value was another, or 0.
template <class Value>
std::size_t last_to_change(std::span<const TickPart> parts, Value value_after)
{
    const std::optional<Property> outcome = value_after(parts.back());
    std::size_t part = parts.size() - 1;
    while (part > 0 && value_after(parts[part - 1]) == outcome) --part;
    return part;
}

void blame_system(const Recording& recording, Cause& cause)
{
    const Session before = seek(recording, cause.tick - 1);
    Session probe = played_on(recording, before);
    const Ticks then = before.world->clock.now;
    if (probe.phase == Phase::rewinding) cause.system = "(rewind)";
    if (probe.fights.size() != before.fights.size()) cause.system = "(new level)";
    if (cause.system != "(session)" || probe.world->clock.now != then + 1 || probe.past.empty()) return;

    const std::vector<TickPart> parts = tick_in_parts(*before.world, probe.past.input_at(then));
    const auto value_in = [&](World world) {
        probe.world = probe.present = std::make_shared<const World>(std::move(world));
        return value_then(probe, cause.path);
    };
    std::size_t part = last_to_change(parts, [&](const TickPart& one) { return value_in(one.world); });
    // What the requests did belongs to the system that asked.
    if (part == parts.size() - 1)
        part = last_to_change(parts, [&](const TickPart& one) { return value_in(one.settled()); });
    const System* system = registry_of(*before.world).find_system(parts[part].system);
    if (system == nullptr) return;
    cause.system = system->name;
    const std::optional<EntityPath> of_one = entity_path(cause.path);
    const bool was_there = of_one && find_row(*before.present, of_one->entity);
    cause.events = events_given(*system, *before.world, parts[part - 1].world,
                                was_there ? of_one->entity : Entity::none);
}

} // namespace

Received Received::from(const EventList& list, std::size_t index)
{
    Received event{list.type, std::vector<Word>(list.type->words())};
    std::memcpy(event.words.data(), list.at(index), list.type->bytes());
    return event;
}

bool Received::mentions(Entity entity) const
{
    for (int field = 0; field < type->words(); ++field) {
        if (type->fields[field].type == FieldType::entity && Entity{words[field]} == entity) return true;
    }
    return false;
}

std::optional<Property> value_then(const Session& session, const std::string& path)
{
    try {
        return value_at(session, path);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

Cause why(const Recording& recording, const Session& now, const std::string& path)
{
    const std::optional<Property> value = value_at(now, path);
    const std::optional<EntityPath> of_one = entity_path(path);
    if (of_one && (of_one->entity == Entity::none ||
                   static_cast<std::uint32_t>(of_one->entity) >= now.present->next_id))
        throw BadInput("there has been no entity #" +
                       std::to_string(static_cast<std::uint32_t>(of_one->entity)));

    const Recording::Keyframe* keyframe = &recording.keyframe_for(now.tick);
    std::int64_t work = 0;
    for (Ticks until = now.tick;; until = (keyframe--)->tick) {
        const Session start = keyframe->session();
        std::optional<Cause> cause =
            last_change_in(recording, start, until, keyframe == &recording.keyframe_for(now.tick), path);
        if (cause && cause->system != "(edit)") blame_system(recording, *cause);
        if (cause) return *cause;
        work += std::int64_t{until - start.tick} * count_entities(*start.world);
        if (keyframe == recording.keyframes.data() || work > longest_search)
            return {path, start.tick, {}, value, value, {}};
    }
}

} // namespace ember
