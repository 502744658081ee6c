#include "game/features/boss.hpp"
#include "game/features/revive.hpp"
#include "view/hud.hpp"
#include "view/pixel.hpp"

namespace ember {
namespace {

void point_at(Vec2 at, Ticks now, Projection project, const Pen& pen)
{
    const Vec2 middle = Vec2(canvas_size) * 0.5F;
    const Vec2 offset = (at - Vec2(project.origin)) / static_cast<float>(1 << project.zoom) - middle;
    if (std::abs(offset.x) < middle.x && std::abs(offset.y) < middle.y) return;
    const float bob = 12 + 2 * sine(static_cast<float>(now % 40) / 40);
    const float beyond =
        greater(std::abs(offset.x) / (middle.x - bob), std::abs(offset.y) / (middle.y - bob));
    const auto eighth =
        static_cast<std::size_t>(std::lround(std::atan2(offset.y, offset.x) * 4 / 3.14159F) + 8);
    pen.icon("arrow", middle + offset / beyond, eighth);
}

void view_arrows(const World& world, Projection project, const Pen& pen)
{
    constexpr int few = 6;
    const auto point = [&](Entity, const auto&, const Position& position) {
        point_at(position.at, world.clock.now, project, pen);
    };
    if (count_having(world, id_of<Foe>) <= few)
        for_each<Foe, Position>(world, point);
    else
        for_each<Boss, Position>(world, point);
}

void view_partners(const World& world, Projection project, const Pen& pen)
{
    if (count_having(world, id_of<Player>) < 2) return;
    for_each<Player, Position>(world, [&](Entity, const Player& player, const Position& position) {
        pen.text("P" + std::to_string(player.seat), project(position.at - Vec2(0, 24)) - glm::ivec2(0, 12),
                 {colour::white, Align::centre});
    });
    for_each<Down, Revive, Position>(
        world, [&](Entity, const Down&, const Revive& revive, const Position& position) {
            const glm::ivec2 at = project(position.at);
            pen.bar({at.x - 14, at.y + 10, 28, 3},
                    static_cast<float>(revive.progress) / static_cast<float>(greater(revive.time, 1)),
                    colour::yellow);
            if (revive.progress == 0)
                pen.text("Stand by me!", at + glm::ivec2(0, 16), {colour::yellow, Align::centre});
        });
}

void view_ghost(const Run& run, Projection project, const Pen& pen)
{
    const int tick = run.trail.size() - 1;
    if (!run.ghost || tick < 0 || run.ghost->trail.size() == 0) return;
    const Footprints& trail = run.ghost->trail;
    const Footstep& step = trail[lesser(tick, trail.size() - 1)];
    if (!project.shows(step.at)) return;
    const glm::ivec2 at = project(step.at);
    if (tick >= trail.size()) return pen.icon("skull", at);
    BakedSheet& sheet = pen.atlas.sheet("player");
    const Stamp& stamp =
        sheet.stamp(sheet.frame_after(sheet.tag(step.act), tick), step.faces_left, project.zoom);
    pen.draws.push_back(stamped(stamp, at, Ink::ghost, faded(colour::white, 165)));
    pen.text("Best", project(step.at - Vec2(0, 24)) - glm::ivec2(0, 12), {colour::mist, Align::centre});
}

} // namespace

void view_markers(const App& app, Projection project, const Pen& pen)
{
    view_ghost(app.run, project, pen);
    view_partners(*app.decoration.now, project, pen);
    view_arrows(*app.decoration.now, project, pen);
}

} // namespace ember
