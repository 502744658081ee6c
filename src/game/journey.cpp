#include "game/journey.hpp"

#include "engine/draft.hpp"
#include "engine/random.hpp"
#include "game/seats.hpp"

namespace ember {
namespace {

Belongings belongings_in(const World& world)
{
    Belongings belongings{};
    for_each<Player, Wands>(world, [&](Entity, const Player& player, const Wands& wands) {
        belongings[within(player.seat, 1, most_players) - 1] = wands.runes;
    });
    return belongings;
}

int healed(const Health& health, const Plan& plan)
{
    return within(health.current + plan.heal, 1, health.max);
}

/// Lets go of the past, so that no rewind takes back a rune or leaves an arena.
void close_the_past(Session& session)
{
    session.past = {};
    session.echoes.clear();
    session.furthest = session.world->clock.now;
    session.earliest = session.furthest;
}

void arrive_in(Session& session, World world)
{
    session.world = std::make_shared<const World>(std::move(world));
    session.present = session.world;
    session.pending = {};
    close_the_past(session);
    session.charges = rewind_rules(session).charges;
    session.embers = 0;
    session.journey.furthest_wave = 0;
    session.fights.push_back({.level = arena_of(session)});
    if (std::ranges::count(session.rules->plan.regions, arena_of(session), &Region::first) > 0)
        session.journey.at_region = belongings_in(*session.world);
}

/// Gives a player in a new arena what they had in the last.
void carry_over(Draft& draft, const Row& before)
{
    const Registry& registry = registry_of(draft.world);
    const int seat = before.get<Player>().value_or(Player{}).seat;
    draft.change(player_in_seat(draft.world, seat), [&](Row& row) {
        if (std::optional<Wands> wands = before.get<Wands>()) {
            wands->ready_in = 0;
            set_component(registry, row, *wands);
        }
        if (const std::optional<Health> health = before.get<Health>())
            set_component(registry, row, Health{healed(*health, rules_of(draft.world).plan), health->max});
    });
}

void enter_next_arena(Session& session)
{
    const World& last = *session.present;
    Draft draft(first_world(session.rules, arena_of(session) + 1, last.clock.seed, last.next_id));
    if (player_in_seat(last, 2) != Entity::none) seat_second_player(draft);
    for (const Row& player : rows_by_id(last, id_of<Player>)) carry_over(draft, player);
    auto tally = single_of<Tally>(draft.world);
    tally.kills = kills_of(session);
    tally.has_guest = single_of<Tally>(last).has_guest;
    set_single(draft.world, tally);
    arrive_in(session, std::move(draft).finish());
}

/// Three runes that the picker lacks, as far as there are any.
std::array<Name, runes_offered> draw_offer(const Session& session)
{
    const Wands wands = wands_of(session, session.journey.picker).value_or(Wands{});
    const auto is_owned = [&](Name rune) {
        return std::ranges::any_of(wands.runes,
                                   [&](const Mixins& wand) { return std::ranges::count(wand, rune) > 0; });
    };
    std::vector<Name> runes = session.rules->plan.runes;
    Dice dice({session.journey.picks_made, session.world->clock.seed}, Entity::none, name_of("offer"));
    for (auto left = static_cast<int>(runes.size()); left > 1; --left)
        std::swap(runes[left - 1], runes[dice.below(left)]);
    std::ranges::stable_partition(runes, std::not_fn(is_owned));
    std::array<Name, runes_offered> offer{};
    for (std::size_t index = 0; index < offer.size() && !runes.empty(); ++index)
        offer[index] = runes[index % runes.size()];
    return offer;
}

void offer_to(Session& session, int seat)
{
    session.phase = Phase::picking;
    session.journey.picker = seat;
    session.journey.offer = draw_offer(session);
}

/// False if there is nothing to offer.
bool begin_picks(Session& session, int picks)
{
    if (picks <= 0 || session.rules->plan.runes.empty()) return false;
    close_the_past(session);
    session.journey.picks_left = picks;
    offer_to(session, 1);
    return true;
}

/// Changes the world itself, which is sound only while it has no past.
void change_players(Session& session, const std::function<void(int, Row&)>& change)
{
    Draft draft(*session.present);
    for (int seat = 1; seat <= most_players; ++seat)
        draft.change(player_in_seat(draft.world, seat), [&](Row& row) { change(seat, row); });
    session.world = std::make_shared<const World>(std::move(draft).finish());
    session.present = session.world;
    session.pending = {};
}

template <ComponentType Component, class Change>
void change_component(const Session& session, Row& row, Change change)
{
    std::optional<Component> component = row.get<Component>();
    if (!component) return;
    change(*component);
    set_component(*session.rules->registry, row, *component);
}

int slot_index(const Session& session, int slot)
{
    return within(slot > 0 ? slot : default_slot(session), 1, wand_count * slots_in_a_wand) - 1;
}

void give_rune(Session& session, int pick, int slot)
{
    const int wand = slot_index(session, slot) / slots_in_a_wand;
    const Mixins runes = runes_if_picked(session, pick, slot);
    change_players(session, [&](int seat, Row& row) {
        if (seat == session.journey.picker)
            change_component<Wands>(session, row, [&](Wands& wands) { wands.runes[wand] = runes; });
    });
    ++session.journey.picks_made;
}

void finish_picks(Session& session)
{
    session.phase = Phase::playing;
    session.journey.offer = {};
    if (single_of<Tally>(*session.world).outcome == Outcome::won && !is_last_arena(session))
        return enter_next_arena(session);
    if (session.world->clock.now == 0) session.journey.at_region = belongings_in(*session.world);
    change_players(session, [&](int, Row& row) {
        change_component<Health>(
            session, row, [&](Health& health) { health.current = healed(health, session.rules->plan); });
    });
}

} // namespace

int arena_of(const Session& session)
{
    return lesser(single_of<Tally>(*session.world).level, static_cast<int>(session.rules->levels.size()) - 1);
}

int region_of(const Session& session)
{
    const auto begun = std::ranges::count_if(
        session.rules->plan.regions, [&](const Region& region) { return region.first <= arena_of(session); });
    return greater(static_cast<int>(begun) - 1, 0);
}

bool is_last_arena(const Session& session)
{
    return arena_of(session) + 1 == std::ssize(session.rules->levels);
}

bool has_reached_ending(const Session& session)
{
    return session.rules->plan.goal == Goal::campaign && outcome_of(session) == Outcome::won;
}

bool is_teaching_rewind(const Session& session)
{
    const Wave* wave = current_wave(*session.present);
    return wave != nullptr && wave->teaches_rewind && session.rewinds == 0 && can_rewind(session);
}

std::optional<Wands> wands_of(const Session& session, int seat)
{
    std::optional<Wands> found;
    for_each<Player, Wands>(*session.present, [&](Entity, const Player& player, const Wands& wands) {
        if (player.seat == seat) found = wands;
    });
    return found;
}

int default_slot(const Session& session)
{
    constexpr int slots = wand_count * slots_in_a_wand;
    const Wands wands = wands_of(session, session.journey.picker).value_or(Wands{});
    int slot = 0;
    for (int tried = 0; tried < slots; ++tried) {
        slot = ((within(wands.held, 1, wand_count) - 1) * slots_in_a_wand + tried) % slots;
        if (wands.runes[slot / slots_in_a_wand][slot % slots_in_a_wand] == Name::none) break;
    }
    return slot + 1;
}

Mixins runes_if_picked(const Session& session, int pick, int slot)
{
    const int index = slot_index(session, slot);
    Mixins runes = wands_of(session, session.journey.picker).value_or(Wands{}).runes[index / slots_in_a_wand];
    runes[index % slots_in_a_wand] = session.journey.offer[within(pick, 1, runes_offered) - 1];
    return runes;
}

Session set_out(std::shared_ptr<const Rules> rules, std::uint32_t seed, int level,
                const Belongings& belongings, int picks)
{
    Session session;
    session.rules = rules;
    Draft draft(first_world(std::move(rules), level, seed));
    if (session.rules->plan.players > 1) seat_second_player(draft);
    arrive_in(session, std::move(draft).finish());
    if (belongings != Belongings{}) {
        change_players(session, [&](int seat, Row& row) {
            change_component<Wands>(session, row, [&](Wands& wands) { wands.runes = belongings[seat - 1]; });
        });
        session.journey.at_region = belongings;
    }
    begin_picks(session, picks);
    return session;
}

Session restart_at_region(const Session& session)
{
    const std::vector<Region>& regions = session.rules->plan.regions;
    // Another seed, so that the offers are not those that lost.
    return set_out(session.rules, scramble(session.world->clock.seed + 1),
                   regions.empty() ? 0 : regions[region_of(session)].first, session.journey.at_region, 0);
}

void travel_on(Session& session)
{
    const World& world = *session.world;
    const auto tally = single_of<Tally>(world);
    if (tally.clear_for >= lap_of_honour && !is_last_arena(session)) {
        if (!begin_picks(session, 1)) enter_next_arena(session);
        return;
    }
    const Wave* wave = events_of<WaveBegan>(world).empty() ? nullptr : current_wave(world);
    if (wave != nullptr && wave->reward && tally.outcome == Outcome::running) begin_picks(session, 1);
}

void take_pick(Session& session, const AllControls& controls)
{
    const auto* picking = std::ranges::find_if(controls, [](const Controls& one) { return one.pick > 0; });
    if (picking == controls.end()) return;
    give_rune(session, picking->pick, picking->slot);
    if (session.journey.picker == 1 && wands_of(session, 2)) return offer_to(session, 2);
    if (--session.journey.picks_left > 0) return offer_to(session, 1);
    finish_picks(session);
}

} // namespace ember
