#include "game/recording.hpp"

namespace ember {

const Recording::Keyframe& Recording::keyframe_for(Ticks tick) const
{
    const auto later = std::ranges::upper_bound(keyframes, tick, {}, &Keyframe::tick);
    return later == keyframes.begin() ? *later : *std::prev(later);
}

void Recording::cut_after(Ticks tick)
{
    entries.resize(within(tick, first_tick(), last_tick()) - first_tick());
    std::erase_if(keyframes, [last = last_tick()](const Keyframe& keyframe) { return keyframe.tick > last; });
    amendments.erase(amendments.upper_bound(tick), amendments.end());
}

Recording::Keyframe keyframe_of(const Session& session)
{
    auto kept = std::make_shared<Session>(session);
    kept->past = session.past.without_cache();
    return {session.tick, [kept] { return *kept; }};
}

std::uint32_t check_of(const Session& session)
{
    return greater(static_cast<std::uint32_t>(hash_of(session)), 1U);
}

bool is_due_a_check(const Session& session)
{
    constexpr int cheap_to_hash = 8192;
    return session.tick % (1 + count_entities(*session.world) / cheap_to_hash) == 0;
}

Session amended(const Recording& recording, Session session)
{
    const auto [first, end] = recording.amendments.equal_range(session.tick);
    for (auto made = first; made != end; ++made) session = amend(std::move(session), made->second);
    return session;
}

Session played_on(const Recording& recording, Session session, const Machine& machine)
{
    const Recording::Keyframe& keyframe = recording.keyframe_for(session.tick + 1);
    if (recording.has_other_rules() && keyframe.tick == session.tick + 1) return keyframe.session();
    const AllControls& controls = recording.entry_from(session.tick).controls;
    return advance(std::move(session), controls, machine);
}

Session seek(const Recording& recording, Ticks tick, const Machine& machine)
{
    Session session = amended(recording, recording.keyframe_for(tick).session());
    while (session.tick < lesser(tick, recording.last_tick()))
        session = amended(recording, played_on(recording, std::move(session), machine));
    return session;
}

} // namespace ember
