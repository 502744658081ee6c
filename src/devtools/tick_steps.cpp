#include "devtools/tick_steps.hpp"

#include "devtools/changes.hpp"
#include "devtools/why.hpp"
#include "engine/draft.hpp"

namespace ember {
namespace {

/// Without the events, which are told apart, and without every entity but `only`.
World comparable(World world, Entity only)
{
    world.events.clear();
    if (only == Entity::none) return world;
    const std::optional<Row> row = find_row(world, only);
    world.tables.clear();
    Draft draft(std::move(world));
    if (row) draft.insert(*row);
    return std::move(draft).finish();
}

std::vector<std::string> events_added(std::span<const EventList> before, const World& after, Entity only)
{
    std::vector<std::string> told;
    for (const EventList& list : after.events) {
        const EventList* old = find_events(before, list.type->id);
        for (std::size_t index = old != nullptr ? old->size() : 0; index < list.size(); ++index) {
            if (told.size() < most_deeds_told &&
                (only == Entity::none || Received::from(list, index).mentions(only)))
                told.push_back(record_text(*after.definitions, *list.type, list.at(index)));
        }
    }
    return told;
}

std::string request_text(const Definitions& definitions, const Request& request)
{
    const std::string name(definitions.text_of(request.kind));
    switch (request.verb) {
    case Request::Verb::spawn: return "spawn a " + name;
    case Request::Verb::despawn: return "remove " + entity_text(request.target);
    case Request::Verb::add: return "give " + entity_text(request.target) + " a component";
    case Request::Verb::remove: break;
    }
    return "take " + name + " from " + entity_text(request.target);
}

std::vector<std::string> requests_added(const TickPart& before, const TickPart& after, Entity only)
{
    std::vector<std::string> told;
    for (std::size_t index = before.requests.size(); index < after.requests.size(); ++index) {
        const Request request = after.requests.head(index);
        if (told.size() < most_deeds_told && (only == Entity::none || request.target == only))
            told.push_back(request_text(*after.world.definitions, request));
    }
    return told;
}

} // namespace

std::vector<TickStep> steps_of_last_tick(const Session& session, Entity only)
{
    const Ticks then = session.world->clock.now - 1;
    if (session.past.empty() || then < session.past.begin()) return {};
    TickPart before{{}, *world_at(session, then), {}};
    std::vector<TickStep> steps;
    for (TickPart& part : tick_in_parts(before.world, session.past.input_at(then))) {
        // The input leaves the last tick's events, and the first system begins this tick's.
        if (steps.empty()) part.world.events.clear();
        before.world.clock = part.world.clock;
        steps.push_back(
            {part.system, part.world,
             differences(comparable(before.world, only), comparable(part.world, only), most_deeds_told),
             events_added(before.world.events, part.world, only), requests_added(before, part, only)});
        before = std::move(part);
    }
    return steps;
}

} // namespace ember
