#include "game/bot/footwork.hpp"

namespace ember {
namespace {

constexpr int ways_tried = 12;
constexpr float glance = 0.16F; ///< Seconds in each of the steps ahead.
constexpr int glances = 3;

float danger_from_enemies(const Survey& seen, Vec2 at, float time)
{
    constexpr float comfortable = 46;
    float danger = 0;
    for (const Survey::Enemy& enemy : seen.enemies) {
        if (enemy.distance > 150) break;
        const float gap = length(enemy.at - at) - enemy.radius - seen.radius - enemy.speed * time * 0.6F;
        danger += squared(greater(comfortable - greater(gap, 0.0F), 0.0F) / comfortable) * 2;
    }
    return danger;
}

float danger_from_hazards(const Survey& seen, Vec2 from, Vec2 to, float time)
{
    constexpr float comfortable = 9;
    float danger = 0;
    for (const Survey::Hazard& hazard : seen.hazards) {
        const auto offset_at = [&](Vec2 own, float when) {
            return hazard.at + hazard.velocity * greater(when - hazard.delay, 0.0F) - own;
        };
        const Vec2 start = offset_at(from, time - glance);
        const Vec2 change = offset_at(to, time) - start;
        const float closest = within(-dot(start, change) / greater(squared(change), 1e-6F), 0.0F, 1.0F);
        const float gap = length(start + change * closest) - hazard.radius - seen.radius;
        danger += within((comfortable - gap) / comfortable, 0.0F, 1.0F) * 7;
    }
    return danger;
}

} // namespace

Footwork choose_footwork(const Survey& seen, const Terrain& terrain, Vec2 wish, Vec2 last_move)
{
    Footwork best;
    float best_score = -1e18F;
    float best_first_danger = 0;
    for (int way = 0; way <= ways_tried + 1; ++way) {
        const Vec2 move = way < ways_tried    ? unit(direction(static_cast<float>(way) / ways_tried))
                          : way == ways_tried ? unit(wish)
                                              : Vec2{};
        Vec2 at = seen.at;
        float score = 0.15F * dot(move, last_move);
        float first_danger = 0;
        for (int ahead = 1; ahead <= glances; ++ahead) {
            const Vec2 next = terrain.slide(at, move * (seen.speed * glance), seen.radius);
            const float time = glance * static_cast<float>(ahead);
            const float danger =
                danger_from_enemies(seen, next, time) + danger_from_hazards(seen, at, next, time);
            const Vec2 gained = (next - at) / greater(seen.speed * glance, 1.0F);
            score += (dot(gained, wish) - danger - 0.4F * length(move - gained)) / static_cast<float>(ahead);
            if (ahead == 1) first_danger = danger;
            at = next;
        }
        if (score <= best_score) continue;
        best_score = score;
        best_first_danger = first_danger;
        best.move = move;
    }
    constexpr float cornered = 3.5F;
    best.dash = seen.can_dash && best_first_danger > cornered && best.move != Vec2{};
    return best;
}

} // namespace ember
