#include "game/preview.hpp"

#include "game/journey.hpp"

namespace ember {
namespace {

template <ComponentType Component>
Placement::Override preview_field(std::string_view field, auto value)
{
    const RecordType& type = record_type<Component>();
    return {{&type, type.find(field)}, std::bit_cast<Word>(value)};
}

Level preview_level(int health)
{
    constexpr Vec2 tile{16, 16};
    const glm::ivec2 count(preview_size / tile);
    Level level;
    level.name = "preview";
    level.terrain =
        Terrain({}, tile, count, std::vector<std::uint8_t>(static_cast<std::size_t>(count.x * count.y)));
    level.placements.push_back({player_kind, {36, 54}, {}});
    // One in the line of fire, one behind it, and some that only a rune can reach.
    for (const Vec2 at : {Vec2(116, 54), Vec2(146, 54), Vec2(132, 30), Vec2(134, 78), Vec2(84, 22)}) {
        level.placements.push_back(
            {bunny_kind,
             at,
             {preview_field<Movement>("speed", 0.0F), preview_field<Heading>("x", -1.0F),
              preview_field<Health>("max", health)}});
    }
    return level;
}

} // namespace

Session preview_session(const std::shared_ptr<const Rules>& rules, const Mixins& runes, int health)
{
    auto small = std::make_shared<Rules>(*rules);
    small->plan = {};
    small->levels = {std::make_shared<const Level>(preview_level(health))};
    Belongings belongings{};
    belongings[0][0] = runes;
    return set_out(std::move(small), 0, 0, belongings, 0);
}

AllControls preview_controls(Ticks tick)
{
    // Single shots are easier to follow than a stream. The rewind shows which of them survive one.
    const bool casts = (tick % 30 == 10 && tick < 140) || tick == 25;
    const bool rewinds = tick >= 138 && tick < 168;
    // One goes wide, to show what a rune does with a miss or a wall.
    const Vec2 aim = tick >= 20 && tick < 35 ? Vec2(0.6F, 0.8F) : Vec2(1, 0);
    return {Controls{.aim = aim, .fire = casts, .rewind = rewinds}};
}

} // namespace ember
