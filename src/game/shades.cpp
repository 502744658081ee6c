#include "game/shades.hpp"

#include "engine/hash.hpp"
#include "engine/random.hpp"
#include "game/seats.hpp"

namespace ember {
namespace {

constexpr std::size_t most_memories = 4;
constexpr std::size_t most_tracks = 64; ///< With the echoes', above which no more shades come.
constexpr float shade_distance = 130;

std::vector<EchoPose> recent_poses(const Session& session, const Machine& machine)
{
    std::vector<EchoPose> poses;
    for (Ticks tick = session.earliest + 1; tick <= session.world->clock.now; ++tick) {
        const Snapshot world = world_at(session, tick, machine);
        const std::optional<Row> player = find_row(*world, player_in_seat(*world, 1));
        if (!player) continue;
        if (const EchoPose pose = pose_of(*world, *player); pose.act != Act::down) poses.push_back(pose);
    }
    return poses;
}

std::ptrdiff_t casts_in(const Memory& memory)
{
    return std::ssize(*memory.poses) - std::ranges::count(*memory.poses, Name::none, &EchoPose::spell);
}

/// A place that a shade can see its victim from, as far off as the walls allow.
Vec2 shade_start(Vec2 victim, float turns, const Terrain& terrain)
{
    constexpr int tries = 8;
    Vec2 best{};
    for (int tried = 0; tried < tries && length(best) < 0.8F * shade_distance; ++tried) {
        const Vec2 ray = direction(turns + static_cast<float>(tried) / tries) * shade_distance;
        const Vec2 clear = ray * (0.9F * terrain.cast(victim, ray).along);
        if (squared(clear) > squared(best)) best = clear;
    }
    return victim + best;
}

/// The recording from another start, turned so that its casts go, on the whole, along `facing`.
std::vector<EchoPose> restaged(const std::vector<EchoPose>& recorded, Vec2 start, Vec2 facing,
                               const Shade& shade, const Terrain& terrain)
{
    Vec2 aims{};
    for (const EchoPose& pose : recorded) aims += pose.spell != Name::none ? pose.aim : Vec2{};
    const Vec2 old_facing = squared(aims) > 0.01F ? unit(aims) : facing;
    const auto turn = [&](Vec2 way) {
        return facing * dot(way, old_facing) + across(facing) * dot(way, across(old_facing));
    };
    std::vector<EchoPose> poses(static_cast<std::size_t>(shade.warning), {.at = start, .aim = facing});
    Vec2 at = start;
    Vec2 recorded_at = recorded.front().at;
    for (const EchoPose& pose : recorded) {
        at = terrain.slide(at, turn(pose.at - std::exchange(recorded_at, pose.at)), 4);
        poses.push_back(
            {0, at, unit(turn(pose.aim)), pose.act, pose.spell != Name::none ? shade.shot : Name::none});
    }
    return poses;
}

} // namespace

Memory::Memory(std::vector<EchoPose> recorded)
    : poses(std::make_shared<const std::vector<EchoPose>>(std::move(recorded)))
{
    Hasher hasher;
    hasher.add_bytes(poses->data(), std::span(*poses).size_bytes());
    hash = hasher.value;
}

void remember_fight(Session& session, const Machine& machine)
{
    const Memory memory(recent_poses(session, machine));
    if (casts_in(memory) == 0) return;
    std::vector<Memory>& kept = session.memories;
    kept.push_back(memory);
    if (kept.size() > most_memories) kept.erase(std::ranges::min_element(kept, {}, casts_in));
}

void send_shades(Session& session, int count, const Machine& machine)
{
    const World& world = *session.world;
    const Terrain& terrain = level_of(world).terrain;
    const std::optional<Row> player = find_row(world, player_in_seat(world, 1));
    // A run that began here has only this fight to remember.
    const std::vector memories =
        session.memories.empty() ? std::vector{Memory(recent_poses(session, machine))} : session.memories;
    const float first_turn = Dice(world.clock, Entity::none, id_of<Shade>).fraction();
    for (int sent = 0; sent < count && player && session.echoes.size() < most_tracks; ++sent) {
        const Memory& memory = memories[session.echoes_made % memories.size()];
        if (memory.poses->empty()) continue;
        const Vec2 victim = pose_of(world, *player).at;
        const Vec2 start =
            shade_start(victim, first_turn + static_cast<float>(sent) / static_cast<float>(count), terrain);
        std::vector<EchoPose> poses = restaged(*memory.poses, start, unit(victim - start),
                                               session.rules->kinds.get<Shade>(shade_kind), terrain);
        for (EchoPose& pose : poses) pose.hostile = true;
        add_track(session, world.clock.now + 1, std::move(poses));
    }
}

} // namespace ember
