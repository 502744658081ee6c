#include "devtools/what_if.hpp"

#include "game/features/motion.hpp"

namespace ember {
namespace {

/// Entities times ticks, so that dragging a value in a horde stays bearable.
constexpr int longest_foresight = 3'000'000;
constexpr int most_trails = 2000;

/// Trails by id, with the one for each place in storage at hand, as rows seldom move between two ticks.
class Tracker {
public:
    Tracker(std::map<Entity, Trail>& into, Vec2 centre, float range)
        : trails(&into), focus(centre), reach(range)
    {
    }

    void look(const Session& session)
    {
        std::size_t place = 0;
        for_each<Position>(*session.present, [&](Entity id, const Position& position) {
            if (squared(position.at - focus) > reach * reach) return;
            if (place == recent.size()) recent.emplace_back();
            auto& [known, trail] = recent[place++];
            if (std::exchange(known, id) != id) trail = &(*trails)[id];
            if (trail->points.empty())
                *trail = {find_row(*session.present, id)->archetype->kind, session.tick, {}, false};
            // One that a rewind brings back was nowhere meanwhile.
            trail->points.resize(session.tick - trail->first + 1, position.at);
        });
    }

private:
    std::map<Entity, Trail>* trails;
    Vec2 focus;
    float reach;
    std::vector<std::pair<Entity, Trail*>> recent;
};

} // namespace

Future foresee(Session session, const History& history, Vec2 focus, const Machine& machine)
{
    const int entities = greater(count_entities(*session.present), 1);
    const Ticks until = session.tick + within(longest_foresight / entities, 10, what_if_span);
    const int level = single_of<Tally>(*session.present).level;
    const bool follows_all = entities <= most_trails;
    Future future;
    Tracker tracker(future.trails, focus, follows_all ? 1e9F : 380);
    Ticks last = session.tick;
    tracker.look(session);
    while (session.tick < until) {
        const AllControls controls = history.controls_at(session.tick).value_or(AllControls{});
        session = advance(std::move(session), controls, machine);
        if (single_of<Tally>(*session.present).level != level) break;
        tracker.look(session);
        last = session.tick;
    }
    for (auto& [id, trail] : future.trails)
        trail.ends = follows_all && trail.first + std::ssize(trail.points) <= last;
    session.past = {};
    future.end = std::move(session);
    return future;
}

} // namespace ember
