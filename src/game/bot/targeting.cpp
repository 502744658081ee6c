#include "game/bot/targeting.hpp"

namespace ember {
namespace {

/// In pixels: the lower, the better a target.
float reluctance(const Survey::Enemy& enemy)
{
    return enemy.distance + static_cast<float>(lesser(enemy.health, 100)) * 0.2F -
           (enemy.is_source ? 70.0F : 0.0F) + (enemy.is_spared ? 1000.0F : 0.0F);
}

} // namespace

const Survey::Enemy* choose_target(const Survey& seen, const Terrain& terrain, Entity last)
{
    const Survey::Enemy* best = nullptr;
    float least = 1e18F;
    for (const Survey::Enemy& enemy : seen.enemies) {
        if (enemy.distance - enemy.radius > seen.shot_range) break;
        const bool faces_us = dot(enemy.shield, seen.at - enemy.at) > 0.35F * enemy.distance;
        const float cost = reluctance(enemy) + (faces_us ? 60.0F : 0.0F) - (enemy.id == last ? 12.0F : 0.0F) -
                           (enemy.is_marked ? 45.0F : 0.0F);
        if (cost >= least || !terrain.sees(seen.at, enemy.at)) continue;
        best = &enemy;
        least = cost;
    }
    return best;
}

const Survey::Enemy& worthiest(const Survey& seen)
{
    return *std::ranges::min_element(seen.enemies, {}, [](const Survey::Enemy& enemy) {
        return reluctance(enemy) - (enemy.is_source ? 100.0F : 0.0F);
    });
}

} // namespace ember
