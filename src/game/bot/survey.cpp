#include "game/bot/survey.hpp"

#include "game/features/boss.hpp"
#include "game/features/dash.hpp"
#include "game/features/embers.hpp"
#include "game/features/shield.hpp"
#include "game/features/twin.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

using Enemies = std::vector<Survey::Enemy>;

bool is_nearer(const Survey::Enemy& one, const Survey::Enemy& other)
{
    return std::pair(one.distance, one.id) < std::pair(other.distance, other.id);
}

/// Keeps the nearest few of however many it is shown. Distances are squared.
class NearestEnemies {
public:
    explicit NearestEnemies(std::size_t count) : most(count) {}

    bool wants(float distance) const { return distance <= cutoff; }

    void add(const Survey::Enemy& enemy)
    {
        kept.push_back(enemy);
        if (kept.size() >= 4 * most) cutoff = trimmed().back().distance;
    }

    /// The furthest is last.
    Enemies& trimmed()
    {
        if (kept.size() <= most) return kept;
        std::ranges::nth_element(kept, kept.begin() + static_cast<std::ptrdiff_t>(most) - 1, is_nearer);
        kept.resize(most);
        return kept;
    }

private:
    std::size_t most;
    float cutoff = 1e18F;
    Enemies kept;
};

void see_block(const Table& table, const Block& block, Vec2 from, Ticks now, NearestEnemies& nearest)
{
    constexpr Ticks fresh_mark = 24;
    const auto* foes = column_of<Foe>(table, block);
    const auto* positions = column_of<Position>(table, block);
    const auto* bodies = column_of<Body>(table, block);
    const auto* healths = column_of<Health>(table, block);
    const auto* velocities = column_of<Velocity>(table, block);
    const auto* movements = column_of<Movement>(table, block);
    const auto* shields = column_of<Shield>(table, block);
    if (positions == nullptr || bodies == nullptr || healths == nullptr) return;
    for (int row = 0; row < block.rows; ++row) {
        const float distance = squared(positions[row].at - from);
        if (!nearest.wants(distance) || block.id(row) == Entity::none) continue;
        nearest.add(
            {.id = block.id(row),
             .at = positions[row].at,
             .velocity = velocities != nullptr ? velocities[row].per_second : Vec2{},
             .radius = bodies[row].radius,
             .speed = movements != nullptr ? movements[row].speed : 0,
             .distance = distance,
             .health = healths[row].current,
             .shield = shields != nullptr ? shields[row].way : Vec2{},
             .is_marked = foes[row].marked_by == Side::echo && now - foes[row].marked_at < fresh_mark});
    }
}

Enemies see_enemies(const World& world, Vec2 from)
{
    NearestEnemies crowd(24);
    NearestEnemies sources(6);
    for (const auto& table : world.tables) {
        if (!table->archetype->has<Foe>()) continue;
        const bool is_source =
            table->archetype->has<Boss>() || table->archetype->find(name_of("summon")) >= 0;
        for (const Block& block : table->blocks)
            see_block(*table, block, from, world.clock.now, is_source ? sources : crowd);
    }
    Enemies enemies = std::move(crowd.trimmed());
    for (const Survey::Enemy& source : sources.trimmed()) enemies.emplace_back(source).is_source = true;
    std::ranges::sort(enemies, is_nearer);
    for (Survey::Enemy& enemy : enemies) enemy.distance = std::sqrt(enemy.distance);
    return enemies;
}

/// Twins must fall together, so one that is far ahead of the other is left alone.
void spare_the_weaker_twin(const World& world, Enemies& enemies)
{
    int most = 0;
    for_each<Twin, Health>(
        world, [&](Entity, const Twin&, const Health& health) { most = greater(most, health.current); });
    for_each<Twin, Health>(world, [&](Entity id, const Twin&, const Health& health) {
        const auto enemy = std::ranges::find(enemies, id, &Survey::Enemy::id);
        if (enemy != enemies.end()) enemy->is_spared = health.current < most / 2 - 20;
    });
}

std::optional<Vec2> nearest_ember(const World& world, Vec2 from)
{
    std::optional<Vec2> found;
    std::pair nearest(1e18F, Entity::none);
    for_each<Ember, Position>(world, [&](Entity id, const Ember&, const Position& position) {
        const std::pair candidate(squared(position.at - from), id);
        if (candidate >= nearest) return;
        nearest = candidate;
        found = position.at;
    });
    return found;
}

void know_the_wand(const Kinds& kinds, const Wands& wands, Survey& seen)
{
    const auto has = [&](std::string_view component) {
        const auto gives_it = [&](Name kind) {
            const Row* row = kind == Name::none ? nullptr : kinds.find(kind);
            return row != nullptr && row->archetype->find(name_of(component)) >= 0;
        };
        return gives_it(wands.spell) || std::ranges::any_of(wands.runes_in_hand(), gives_it);
    };
    seen.shot_speed = greater(kinds.get<Movement>(wands.spell).speed, 1.0F);
    const float flight =
        seen.shot_speed * static_cast<float>(kinds.get<Lifetime>(wands.spell).duration) * seconds_per_tick;
    seen.shots_orbit = has("orbit");
    seen.shot_range = lesser(flight, seen.shots_orbit                    ? 120.0F
                                     : has("anchor") || has("boomerang") ? 170.0F
                                                                         : 260.0F);
}

} // namespace

std::optional<Survey> survey(const World& world, int seat, Ticks reaction)
{
    std::optional<Survey> seen;
    for_each<Player, Position, Body, Movement, Wands>(
        world, [&](Entity, const Player& player, const Position& position, const Body& body,
                   const Movement& movement, const Wands& wands) {
            if (player.seat != seat) return;
            seen = Survey{};
            seen->at = position.at;
            seen->radius = body.radius;
            seen->speed = movement.speed;
            know_the_wand(world.definitions->kinds, wands, *seen);
        });
    if (!seen) return seen;
    for_each<Player, Dash>(world, [&](Entity, const Player& player, const Dash& dash) {
        seen->can_dash |= player.seat == seat && dash.ready_in == 0;
    });
    for_each<Down, Player, Position>(
        world, [&](Entity, const Down&, const Player& player, const Position& position) {
            if (player.seat != seat) seen->fallen_partner = position.at;
        });
    seen->enemies = see_enemies(world, seen->at);
    spare_the_weaker_twin(world, seen->enemies);
    seen->hazards = hazards_near(world, seen->at, reaction);
    seen->ember = nearest_ember(world, seen->at);
    return seen;
}

Vec2 place_of_player(const World& world, int seat)
{
    Vec2 place{};
    for_each<Player, Position>(world, [&](Entity, const Player& player, const Position& position) {
        place = player.seat == seat ? position.at : place;
    });
    return place;
}

} // namespace ember
