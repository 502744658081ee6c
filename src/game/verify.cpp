#include "game/verify.hpp"

#include "game/divergence.hpp"

namespace ember {
namespace {

std::string at_tick(Ticks tick)
{
    return "tick " + std::to_string(tick) + ": ";
}

/// For sessions that cannot be told apart by running a tick again.
std::string how_they_differ(const Session& one, const Session& other)
{
    std::vector<Difference> found = differences(*one.present, *other.present, 1);
    const RecordType& type = record_type<Standing>();
    const auto words = [](const Standing& standing) {
        return std::bit_cast<std::array<Word, sizeof(Standing) / sizeof(Word)>>(standing);
    };
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (words(one)[index] == words(other)[index]) continue;
        const Field& field = type.fields[index];
        found.insert(found.begin(),
                     {Entity::none, Name::none, field.name, value_text(*one.rules, field, words(one)[index]),
                      value_text(*one.rules, field, words(other)[index])});
        break;
    }
    if (found.empty()) return "the controls differ, though the worlds do not yet";
    return Divergence{one.tick == 0 ? "(start)" : "(session)", found[0]}.text(*one.rules);
}

/// `before` are the sessions a tick earlier.
std::string explain(const std::array<Session, 2>& before, const std::array<Session, 2>& after)
{
    const auto went_forward = [&](int side) {
        return after[side].world->clock.now == before[side].world->clock.now + 1 && !after[side].past.empty();
    };
    if (went_forward(0) && went_forward(1)) {
        const auto input = [&](int side) -> const Input& {
            return after[side].past.input_at(before[side].world->clock.now);
        };
        if (const auto found = find_divergence(*before[0].world, input(0), *before[1].world, input(1)))
            return found->text(*after[0].rules);
    }
    return how_they_differ(after[0], after[1]);
}

/// The recording holds a whole world only at its keyframes, so the next one is the nearest evidence.
std::string evidence_at_next_keyframe(const Recording& recording, Session session)
{
    const auto next =
        std::ranges::lower_bound(recording.keyframes, session.tick, {}, &Recording::Keyframe::tick);
    if (next == recording.keyframes.end()) return {};
    while (session.tick < next->tick) session = played_on(recording, amended(recording, std::move(session)));
    const Session recorded = next->session();
    if (hash_of(recorded) == hash_of(session))
        return "; by the keyframe at tick " + std::to_string(next->tick) + " they agree again";
    return "; at the keyframe of tick " + std::to_string(next->tick) +
           ", recorded against replayed: " + how_they_differ(recorded, session);
}

} // namespace

Verdict verify(const Recording& recording, const Machine& machine)
{
    Session session = recording.keyframes.front().session();
    while (session.tick < recording.last_tick()) {
        const std::uint32_t check = recording.entry_from(session.tick).check;
        session = played_on(recording, amended(recording, std::move(session)), machine);
        const Recording::Keyframe& keyframe = recording.keyframe_for(session.tick);
        if ((check != 0 && check != check_of(session)) ||
            (keyframe.tick == session.tick && hash_of(keyframe.session()) != hash_of(session))) {
            return {session, at_tick(session.tick) + "the replay's hash is not the recorded one" +
                                 evidence_at_next_keyframe(recording, session)};
        }
    }
    return {amended(recording, std::move(session)), {}};
}

std::string first_difference(const Recording& first, const Recording& second)
{
    const Ticks start = greater(first.first_tick(), second.first_tick());
    const Ticks end = lesser(first.last_tick(), second.last_tick());
    if (start > end) return at_tick(start) + "one recording begins after the other has ended";

    // The stored hashes show how far they agree, without playing that far.
    Ticks agreed = start;
    Ticks parted = start + 1;
    for (; parted <= end; ++parted) {
        const std::uint32_t one = first.entry_from(parted - 1).check;
        const std::uint32_t other = second.entry_from(parted - 1).check;
        if (one != 0 && other != 0 && one != other) break;
        if (one != 0 && one == other) agreed = parted;
    }
    std::array sessions{seek(first, agreed), seek(second, agreed)};
    for (std::array before = sessions;;) {
        const Ticks tick = sessions[0].tick;
        if (hash_of(sessions[0]) != hash_of(sessions[1])) return at_tick(tick) + explain(before, sessions);
        if (tick == lesser(parted, end)) break;
        before = sessions;
        sessions = {amended(first, played_on(first, sessions[0])),
                    amended(second, played_on(second, sessions[1]))};
    }
    if (parted <= end) {
        const bool is_first = first.entry_from(parted - 1).check != check_of(sessions[0]);
        return at_tick(parted) + "the recorded hashes differ, though both play alike here: the " +
               (is_first ? "first" : "second") + " was made by a build that plays differently" +
               evidence_at_next_keyframe(is_first ? first : second, sessions[0]);
    }
    if (first.last_tick() == second.last_tick()) return {};
    return at_tick(end) + "the " + (first.last_tick() == end ? "first" : "second") +
           " recording ends, and the other goes on";
}

} // namespace ember
