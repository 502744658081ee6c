#include "game/session.hpp"

#include "engine/hash.hpp"
#include "engine/redefine.hpp"
#include "game/features/embers.hpp"
#include "game/journey.hpp"
#include "game/shades.hpp"

namespace ember {
namespace {

/// Working the past out again is not what a profiler or a debugger wants to watch.
auto quiet_step(const Machine& machine)
{
    return [options = TickOptions{machine.tick.workers, {}, {}}](const World& world, const Input& input) {
        return step(world, input, options);
    };
}

void gather_embers(Session& session)
{
    const auto gathered = static_cast<int>(events_of<Gathered>(*session.world).size());
    if (gathered == 0) return;
    const Rewind rewind = rewind_rules(session);
    session.embers += gathered;
    session.charges =
        lesser(session.charges + session.embers / rewind.embers, greater(rewind.charges, session.charges));
    session.embers = session.charges >= rewind.charges ? 0 : session.embers % rewind.embers;
}

/// Shades outlast a rewind, so a wave that begins a second time sends no more.
void haunt_with_new_wave(Session& session, const Machine& machine)
{
    for (const WaveBegan& began : events_of<WaveBegan>(*session.world)) {
        const Wave* wave = current_wave(*session.world);
        if (began.number <= session.journey.furthest_wave) continue;
        session.journey.furthest_wave = began.number;
        if (wave != nullptr && wave->shades > 0) send_shades(session, wave->shades, machine);
    }
}

void go_forward(Session& session, const AllControls& controls, const Machine& machine)
{
    Input input = next_input(session, controls);
    auto next = std::make_shared<const World>(step(*session.world, input, machine.tick));
    session.past.push(std::exchange(session.world, next), std::move(input), machine.history_budget,
                      longest_rewind);
    session.present = std::move(next);
    session.pending = {};

    session.furthest = greater(session.furthest, session.world->clock.now);
    session.earliest = greater(session.earliest, session.furthest - longest_rewind);
    session.past.forget_before(session.earliest);
    std::erase_if(session.echoes, [&](const EchoTrack& echo) { return echo.end() <= session.earliest; });
    gather_embers(session);
    count_tick(session);
    haunt_with_new_wave(session, machine);

    const auto tally = single_of<Tally>(*session.world);
    if (tally.clear_for == 1 && !is_last_arena(session)) remember_fight(session, machine);
    if (tally.outcome != Outcome::lost) return travel_on(session);
    session.phase = can_rewind(session) ? Phase::offering : Phase::lost;
    session.countdown = rewind_rules(session).offer;
}

bool can_go_back(const Session& session)
{
    return session.world->clock.now >
           greater(session.earliest, session.furthest - rewind_rules(session).reach);
}

void note_abandoned_poses(Session& session)
{
    const World& world = *session.world;
    for (const Row& row : rows_by_id(world, id_of<Player>)) {
        const int seat = within(row.get<Player>().value_or(Player{}).seat, 1, most_players);
        session.abandoned[seat - 1].push_back(pose_of(world, row));
    }
}

void go_back(Session& session, const Machine& machine)
{
    session.countdown = greater(session.countdown - 1, 0);
    if (!can_go_back(session)) return;
    note_abandoned_poses(session);
    session.world = session.past.pop(quiet_step(machine), machine.history_budget, longest_rewind);
    refresh_present(session);
}

void begin_rewind(Session& session)
{
    session.countdown = session.phase == Phase::offering ? rewind_rules(session).rescue : 0;
    session.phase = Phase::rewinding;
    if (!has_free_rewinds(*session.world)) --session.charges;
    ++session.fights.back().rewinds;
    ++session.rewinds;
    session.pending = {session.rules, survivors_of(*session.present), {}};
}

/// Leaves an echo of each player.
void end_rewind(Session& session)
{
    session.phase = Phase::playing;
    session.countdown = 0;
    const std::size_t span = greater(session.abandoned[0].size(), session.abandoned[1].size());
    for (std::vector<EchoPose>& latest_first : session.abandoned) {
        std::vector<EchoPose> poses(latest_first.rbegin(), latest_first.rend());
        // A player who joined within the span has fewer poses.
        const Ticks first = session.world->clock.now + 1 + static_cast<Ticks>(span - poses.size());
        latest_first.clear();
        poses.erase(std::ranges::find(poses, Act::down, &EchoPose::act), poses.end());
        if (!poses.empty()) add_track(session, first, std::move(poses));
    }
}

} // namespace

Session begin_session(std::shared_ptr<const Rules> rules, std::uint32_t seed)
{
    const Plan& plan = rules->plan;
    return set_out(rules, seed, plan.first_level, {}, plan.first_picks);
}

Session advance(Session session, const AllControls& controls, const Machine& machine)
{
    ++session.tick;
    if (session.phase != Phase::picking && session.phase != Phase::lost) ++session.fights.back().ticks;
    const bool held = std::ranges::any_of(controls, [](const Controls& one) { return bool{one.rewind}; });
    const bool pressed = held && !session.rewind_held;
    session.rewind_held = held;
    if (pressed && can_rewind(session)) begin_rewind(session);
    if (session.phase == Phase::rewinding && !held && (session.countdown == 0 || !can_go_back(session)))
        end_rewind(session);

    switch (session.phase) {
    case Phase::playing: go_forward(session, controls, machine); break;
    case Phase::rewinding: go_back(session, machine); break;
    case Phase::offering:
        if (--session.countdown <= 0) session.phase = Phase::lost;
        break;
    case Phase::picking: take_pick(session, controls); break;
    case Phase::lost: break;
    }
    return session;
}

Session amend(Session session, const Amendment& amendment)
{
    if (const Edit* edit = std::get_if<Edit>(&amendment)) {
        session.pending.edits.push_back(*edit);
        session.present = std::make_shared<const World>(changed(*session.present, {nullptr, {}, {*edit}}));
        return session;
    }
    const auto& rules = std::get<std::shared_ptr<const Rules>>(amendment);
    if (session.pending.survivors) {
        // Survivors come back after the rules change, so they must be retuned here.
        const World survived = changed(*session.world, {session.rules, session.pending.survivors, {}});
        session.pending.survivors = survivors_of(changed(survived, {rules, {}, {}}));
    }
    // So must an entity that an undo put back.
    for (Edit& edit : session.pending.edits) {
        auto* restored = std::get_if<RestoreEntity>(&edit);
        if (restored == nullptr) continue;
        const Row* before = session.rules->kinds.find(restored->row.archetype->kind);
        const Row* after = rules->kinds.find(restored->row.archetype->kind);
        if (before != nullptr && after != nullptr) retune(*rules->registry, restored->row, *before, *after);
    }
    session.rules = rules;
    session.pending.rules = rules;
    refresh_present(session);
    return session;
}

void refresh_present(Session& session)
{
    session.present = session.pending.empty()
                          ? session.world
                          : std::make_shared<const World>(changed(*session.world, session.pending));
}

Snapshot world_at(const Session& session, Ticks world_tick, const Machine& machine)
{
    return world_tick == session.world->clock.now ? session.world
                                                  : session.past.world_at(world_tick, quiet_step(machine));
}

Input next_input(const Session& session, const AllControls& controls)
{
    Input input{controls, {}, session.pending};
    const Ticks next = session.world->clock.now + 1;
    for (const EchoTrack& echo : session.echoes) {
        if (next >= echo.first && next < echo.end()) input.echoes.push_back((*echo.poses)[next - echo.first]);
    }
    return input;
}

EchoPose pose_of(const World& world, const Row& player)
{
    EchoPose pose{0, player.get<Position>().value_or(Position{}).at,
                  player.get<Heading>().value_or(Heading{}).way, player.get<Pose>().value_or(Pose{}).act};
    for (const Cast& cast : events_of<Cast>(world)) {
        if (cast.by != player.id) continue;
        pose.spell = cast.kind;
        pose.runes = cast.runes;
    }
    return pose;
}

void add_track(Session& session, Ticks first, std::vector<EchoPose> poses)
{
    ++session.echoes_made;
    for (EchoPose& pose : poses) pose.echo = session.echoes_made;
    session.echoes.push_back({first, std::make_shared<const std::vector<EchoPose>>(std::move(poses))});
}

Outcome outcome_of(const Session& session)
{
    if (session.phase == Phase::lost) return Outcome::lost;
    const bool has_won = session.phase == Phase::playing &&
                         single_of<Tally>(*session.world).outcome == Outcome::won && is_last_arena(session);
    return has_won ? Outcome::won : Outcome::running;
}

int kills_of(const Session& session)
{
    const auto tally = single_of<Tally>(*session.present);
    return tally.kills + tally.timeless_kills;
}

bool can_rewind(const Session& session)
{
    return (session.phase == Phase::playing || session.phase == Phase::offering) &&
           (session.charges > 0 || has_free_rewinds(*session.world)) && can_go_back(session);
}

Rewind rewind_rules(const Session& session)
{
    const Row* player = session.rules->kinds.find(player_kind);
    return (player != nullptr ? player->get<Rewind>() : std::nullopt).value_or(Rewind{.charges = 0});
}

std::uint64_t hash_of(const Session& session)
{
    Hasher hasher{hash_of(*session.present)};
    hasher.add(static_cast<const Standing&>(session), session.journey);
    hasher.add_bytes(session.fights.data(), std::span(session.fights).size_bytes());
    for (const Memory& memory : session.memories) hasher.add(memory.hash);
    const auto add_poses = [&](std::span<const EchoPose> poses) {
        hasher.add_bytes(poses.data(), poses.size_bytes());
    };
    for (const EchoTrack& echo : session.echoes) {
        hasher.add(echo.first);
        add_poses(*echo.poses);
    }
    for (const std::vector<EchoPose>& poses : session.abandoned) add_poses(poses);
    for (Ticks tick = session.earliest; tick < session.world->clock.now; ++tick)
        hasher.add(session.past.input_at(tick).controls);
    return hasher.value;
}

} // namespace ember
