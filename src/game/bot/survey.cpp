#include "game/bot/survey.hpp"

#include "game/features/dash.hpp"
#include "game/features/embers.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

constexpr std::size_t most_enemies_seen = 40;
constexpr float hazard_sight = 170;

void see_enemies(const World& world, Survey& seen)
{
    const auto nearer = [](const Survey::Enemy& one, const Survey::Enemy& other) {
        return std::pair(one.distance, one.id) < std::pair(other.distance, other.id);
    };
    const auto keep_nearest = [&] {
        std::ranges::sort(seen.enemies, nearer);
        seen.enemies.resize(lesser(seen.enemies.size(), most_enemies_seen));
    };
    float cutoff = 1e18F;
    for (const auto& table : world.tables) {
        if (!table->archetype->has<Foe>()) continue;
        for (const Block& block : table->blocks) {
            const auto* positions = column_of<Position>(*table, block);
            const auto* bodies = column_of<Body>(*table, block);
            const auto* healths = column_of<Health>(*table, block);
            const auto* velocities = column_of<Velocity>(*table, block);
            const auto* headings = column_of<Heading>(*table, block);
            const auto* movements = column_of<Movement>(*table, block);
            if (positions == nullptr || bodies == nullptr || healths == nullptr) continue;
            const bool moves = velocities != nullptr && headings != nullptr && movements != nullptr;
            for (int row = 0; row < block.rows; ++row) {
                const float distance = squared(positions[row].at - seen.at);
                if (distance > cutoff || block.id(row) == Entity::none) continue;
                seen.enemies.push_back(
                    {block.id(row), positions[row].at, moves ? velocities[row].per_second : Vec2{},
                     moves ? headings[row].way : Vec2{}, bodies[row].radius, moves ? movements[row].speed : 0,
                     distance, healths[row].current, table->archetype.get()});
                if (seen.enemies.size() < 4 * most_enemies_seen) continue;
                keep_nearest();
                cutoff = seen.enemies.back().distance;
            }
        }
    }
    keep_nearest();
    for (Survey::Enemy& enemy : seen.enemies) enemy.distance = std::sqrt(enemy.distance);
}

void see_hazards(const World& world, Survey& seen)
{
    std::vector<std::pair<Entity, Survey::Hazard>> found;
    const auto note = [&](Entity id, const Survey::Hazard& hazard) {
        if (squared(hazard.at - seen.at) < squared(hazard_sight + hazard.radius))
            found.emplace_back(id, hazard);
    };
    for_each<Shot, Position, Velocity, Body>(world, [&](Entity id, const Shot& shot, const Position& position,
                                                        const Velocity& velocity, const Body& body) {
        if (shot.side == Side::foe) note(id, {position.at, velocity.per_second, body.radius, 0});
    });
    // By id, because the bot adds up floats.
    std::ranges::sort(found, {}, &std::pair<Entity, Survey::Hazard>::first);
    for (const auto& hazard : found) seen.hazards.push_back(hazard.second);
}

void see_embers(const World& world, Survey& seen)
{
    std::pair nearest(1e18F, Entity::none);
    for_each<Ember, Position>(world, [&](Entity id, const Ember&, const Position& position) {
        const std::pair candidate(squared(position.at - seen.at), id);
        if (candidate >= nearest) return;
        nearest = candidate;
        seen.ember = position.at;
    });
}

} // namespace

std::optional<Survey> survey(const World& world)
{
    std::optional<Survey> seen;
    for_each<Player, Position, Body, Movement, Health, Wands>(
        world, [&](Entity, const Player& player, const Position& position, const Body& body,
                   const Movement& movement, const Health& health, const Wands& wands) {
            if (player.seat != 1) return;
            const Kinds& kinds = world.definitions->kinds;
            const float shot_speed = greater(kinds.get<Movement>(wands.spell).speed, 1.0F);
            const float range =
                shot_speed * static_cast<float>(kinds.get<Lifetime>(wands.spell).duration) * seconds_per_tick;
            seen = Survey{position.at,
                          body.radius,
                          movement.speed,
                          health.current,
                          health.max,
                          false,
                          shot_speed,
                          range,
                          {},
                          {},
                          {}};
        });
    if (!seen) return seen;
    for_each<Player, Dash>(world, [&](Entity, const Player& player, const Dash& dash) {
        seen->can_dash |= player.seat == 1 && dash.ready_in == 0;
    });
    see_enemies(world, *seen);
    see_hazards(world, *seen);
    see_embers(world, *seen);
    return seen;
}

Vec2 place_of_player(const World& world)
{
    Vec2 place{};
    for_each<Player, Position>(world, [&](Entity, const Player& player, const Position& position) {
        place = player.seat == 1 ? position.at : place;
    });
    return place;
}

} // namespace ember
