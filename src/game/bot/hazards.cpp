#include "game/bot/survey.hpp"
#include "game/features/charge.hpp"
#include "game/features/explode.hpp"
#include "game/features/fuse.hpp"

namespace ember {
namespace {

constexpr float hazard_sight = 130;

using NoteHazard = std::function<void(Entity, const Survey::Hazard&)>;

void see_charges(const World& world, Ticks reaction, const NoteHazard& note)
{
    for_each<Charge, Attacking, Position, Body>(world, [&](Entity id, const Charge& charge,
                                                           const Attacking& attacking,
                                                           const Position& position, const Body& body) {
        const Ticks until = attacking.warning - attacking.elapsed;
        if (attacking.attack != id_of<Charge> || attacking.elapsed < reaction || -until > charge.duration())
            return;
        note(id, {position.at, unit(attacking.aim) * charge.speed, body.radius,
                  static_cast<float>(greater(until, 0)) * seconds_per_tick});
    });
}

void see_blasts(const World& world, Ticks reaction, const NoteHazard& note)
{
    for_each<Explode, Lifetime, Position>(
        world, [&](Entity id, const Explode& blast, const Lifetime& lifetime, const Position& position) {
            if (blast.to_players > 0 && lifetime.age >= reaction)
                note(id, {position.at, {}, blast.radius, 0});
        });
    for_each<Fuse, Attacking, Position>(
        world, [&](Entity id, const Fuse& fuse, const Attacking& attacking, const Position& position) {
            if (attacking.elapsed >= reaction)
                note(id, {position.at, {}, world.definitions->kinds.get<Explode>(fuse.blast).radius, 0});
        });
}

} // namespace

std::vector<Survey::Hazard> hazards_near(const World& world, Vec2 at, Ticks reaction)
{
    std::vector<std::pair<Entity, Survey::Hazard>> found;
    const auto note = [&](Entity id, const Survey::Hazard& hazard) {
        const float sight = hazard_sight + hazard.radius + length(hazard.velocity) * 0.3F;
        if (squared(hazard.at - at) < squared(sight)) found.emplace_back(id, hazard);
    };
    for_each<Shot, Lifetime, Position, Velocity, Body>(
        world, [&](Entity id, const Shot& shot, const Lifetime& lifetime, const Position& position,
                   const Velocity& velocity, const Body& body) {
            if (shot.side == Side::foe && lifetime.age >= reaction)
                note(id, {position.at, velocity.per_second, body.radius, 0});
        });
    see_charges(world, reaction, std::ref(note));
    see_blasts(world, reaction, std::ref(note));

    // By id, because the bot adds up floats.
    std::ranges::stable_sort(found, {}, &std::pair<Entity, Survey::Hazard>::first);
    std::vector<Survey::Hazard> hazards;
    hazards.reserve(found.size());
    for (const auto& hazard : found) hazards.push_back(hazard.second);
    return hazards;
}

} // namespace ember
