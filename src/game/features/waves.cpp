#include "game/features/waves.hpp"

#include "game/features/boss.hpp"
#include "game/features/feature.hpp"
#include "game/features/gates.hpp"
#include "game/features/health.hpp"
#include "game/features/hunt.hpp"
#include "game/features/timeless.hpp"
#include "game/rules.hpp"

namespace ember {
namespace {

/// Waves hold back while this many foes live or are digging in.
constexpr int fullest_level = 200'000;

float health_of_bosses(Columns<Health, Boss> bosses)
{
    std::int64_t current = 0;
    std::int64_t most = 0;
    bosses.each([&](Entity, const Health& health, const Boss&) {
        // One that lies waiting to rise again has not gone.
        current += within(health.current, 1, health.max);
        most += health.max;
    });
    return most == 0 ? 0 : static_cast<float>(current) / static_cast<float>(most);
}

Ticks length_of(const Schedule& schedule, int wave)
{
    return schedule.has_wave(wave) ? greater(schedule.wave(wave).over, 1) : 0;
}

/// The last wave that the bosses' wounds call for. It skips any before it, so that no phase comes late.
int wave_for_wounds(const Schedule& schedule, float boss_health)
{
    int number = schedule.has_boss ? static_cast<int>(schedule.waves.size()) : 0;
    while (number > 0 && schedule.wave(number).boss_health < boss_health) --number;
    return number;
}

int wave_due(const Schedule& schedule, const Assault& assault, Ticks since, int foes)
{
    if (const int called = wave_for_wounds(schedule, assault.boss_health); called > assault.wave)
        return called;
    if (since < length_of(schedule, assault.wave) || !schedule.has_wave(assault.wave + 1))
        return assault.wave;
    const Wave& next = schedule.wave(assault.wave + 1);
    return assault.wave + (since >= next.wait || foes <= next.left ? 1 : 0);
}

Next<Assault, Maybe<WaveBegan>> call_waves(Assault assault, Clock clock, const Level& level,
                                           Columns<Foe> foes, Columns<Health, Boss> bosses,
                                           Columns<Arrival> arrivals)
{
    const Schedule& schedule = level.schedule;
    assault.boss_health = schedule.has_boss ? health_of_bosses(bosses) : -1;
    const Ticks since = clock.now - assault.began;
    const bool is_all_in = since >= length_of(schedule, assault.wave);
    assault.is_over =
        schedule.has_boss ? assault.boss_health == 0 : is_all_in && !schedule.has_wave(assault.wave + 1);
    const int due = wave_due(schedule, assault, since, foes.count() + arrivals.count());
    if (assault.is_over || due == assault.wave) return {assault, {}};
    assault.began = clock.now;
    assault.wave = due;
    return {assault, WaveBegan{assault.wave}};
}

/// The kinds that are due in this tick, each kind spread evenly over the wave's length.
std::vector<Name> kinds_due(const Schedule& schedule, int number, Ticks since, int room)
{
    std::vector<Name> due;
    const Wave& wave = schedule.wave(number);
    const Ticks length = length_of(schedule, number);
    for (int squad = 0; squad < most_kinds_in_a_wave; ++squad) {
        const auto count = static_cast<std::int64_t>(lesser<float>(
            static_cast<float>(wave.counts[squad]) * schedule.compounded(schedule.growth, number),
            most_in_a_wave));
        const auto sent_in = [&](Ticks ticks) { return (count * ticks + length - 1) / length; };
        const std::int64_t more =
            lesser<std::int64_t>(sent_in(since + 1) - sent_in(since), room - std::ssize(due));
        due.insert(due.end(), static_cast<std::size_t>(greater<std::int64_t>(more, 0)), wave.kinds[squad]);
    }
    return due;
}

using Sent = Many<Spawn<Position, Arrival>>;
using SentOutOfTime = Many<Spawn<Position, Arrival, Timeless>>;

Next<Assault, Sent, SentOutOfTime, Many<Arriving>>
send_waves(Assault assault, Clock clock, const Level& level, const Kinds& kinds, Columns<Foe> foes,
           Columns<Arrival> arrivals, Columns<Position, Gate> gates, Columns<Position, Player> players)
{
    const Ticks since = clock.now - assault.began;
    if (assault.is_over || since < 0 || since >= length_of(level.schedule, assault.wave))
        return {assault, {}, {}, {}};
    const int room = fullest_level - foes.count() - arrivals.count();
    const std::vector<Name> due = kinds_due(level.schedule, assault.wave, since, room);
    if (due.empty()) return {assault, {}, {}, {}};

    const Wave& wave = level.schedule.wave(assault.wave);
    const OpenGates open(wave, Dice(clock.seed, assault.wave, 0).bits(), gates, players, level.terrain);
    const float health =
        lesser(wave.health * level.schedule.compounded(level.schedule.toughening, assault.wave), 1000.0F);
    Dice dice(clock, Entity::none, id_of<Wave>);
    Sent sent;
    SentOutOfTime timeless;
    Many<Arriving> news;
    for (const Name kind : due) {
        const Row* prototype = kinds.find(kind);
        const bool is_timeless = prototype != nullptr && prototype->archetype->has<Timeless>();
        if (is_timeless && ++assault.timeless_due <= assault.timeless_sent) continue;
        const Position position{open.place(dice, level.terrain)};
        const Arrival arrival{kinds.get<Arrival>(arrival_kind).warning, 0, kind, health, wave.hunts};
        if (is_timeless)
            timeless.push_back({arrival_kind, {position, arrival, {}}});
        else
            sent.push_back({arrival_kind, {position, arrival}});
        news.push_back({kind, position.at});
    }
    assault.timeless_sent = greater(assault.timeless_sent, assault.timeless_due);
    return {assault, std::move(sent), std::move(timeless), std::move(news)};
}

Next<Arrival, Maybe<Spawn<Position, Health, Quarry>>, Maybe<Despawn>>
arrive(Entity self, Arrival arrival, const Position& position, const Kinds& kinds)
{
    if (++arrival.age < arrival.warning) return {arrival, {}, {}};
    const double scaled = kinds.get<Health>(arrival.kind).max * double{arrival.health} + 0.5;
    const auto health = static_cast<int>(within<double>(scaled, 1, most_health));
    // Out of every attack's range, until `hunt` looks.
    const Quarry quarry{{arrival.hunts ? 1e6F : 0, 0}};
    return {arrival, Spawn<Position, Health, Quarry>{arrival.kind, {position, {health, health}, quarry}},
            Despawn{self}};
}

Many<Hit> rout(const Assault& assault, Columns<Health, Foe> foes)
{
    Many<Hit> hits;
    if (assault.boss_health != 0) return hits;
    foes.each([&](Entity id, const Health& health, const Foe&) {
        hits.push_back({id, Entity::none, Name::none, Side::nobody, health.current, {}});
    });
    std::ranges::sort(hits, {}, &Hit::to);
    return hits;
}

} // namespace

WaveStatus wave_status(const World& world)
{
    const auto assault = single_of<Assault>(world);
    const Schedule& schedule = level_of(world).schedule;
    return {assault.wave, schedule.repeat > 0 ? 0 : static_cast<int>(schedule.waves.size()),
            assault.boss_health};
}

const Wave* current_wave(const World& world)
{
    const Schedule& schedule = level_of(world).schedule;
    const int number = single_of<Assault>(world).wave;
    return schedule.has_wave(number) ? &schedule.wave(number) : nullptr;
}

bool has_free_rewinds(const World& world)
{
    const Wave* wave = current_wave(world);
    return wave != nullptr && wave->free_rewinds;
}

void add_waves(Registry& registry)
{
    registry.add(make_system<call_waves>("call_waves", "Begins the level's next wave when its time comes."));
    registry.add(make_system<send_waves>("send_waves", "Starts the wave's foes digging in at the gates."));
    registry.add(make_system<arrive>("arrive", "Brings up each foe that has dug its way in."));
    registry.add(make_system<rout>("rout", "Beats every other foe once the level's bosses have gone."));
}

} // namespace ember
