#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Boomerang {
    static constexpr int marks = 12;

    Ticks out = 33;
    Ticks along = 0;
    Flag returning;
    std::array<float, marks> x{};
    std::array<float, marks> y{};

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component("boomerang",
                         "Takes a shot through every victim, then back along its own path to one more.",
                         tuning<&Boomerang::out>("out", seconds(0.02, 10),
                                                 "When it turns back, unless a wall comes first."),
                         state<&Boomerang::along>("along", seconds(0, 10), "How far along its path it is."),
                         state<&Boomerang::returning>("returning", unmeasured, "Whether it has turned."),
                         state<&Boomerang::x>("x", pixels(-1e6, 1e6), "Of a mark on its path."),
                         state<&Boomerang::y>("y", pixels(-1e6, 1e6), "Of a mark on its path."));
    }

    Ticks ticks_between_marks() const { return (out + marks - 1) / marks; }

    /// The last mark that it left before `along`.
    std::size_t mark_behind() const
    {
        return static_cast<std::size_t>(within((along - 1) / ticks_between_marks(), 0, marks - 1));
    }
};

Next<Boomerang, Heading, Velocity> retrace(Boomerang path, const Position& position, const Heading& heading,
                                           const Velocity& velocity)
{
    if (!path.returning) {
        if (path.along++ % path.ticks_between_marks() == 0) {
            path.x[path.mark_behind()] = position.at.x;
            path.y[path.mark_behind()] = position.at.y;
        }
        return {path, heading, velocity};
    }
    const Vec2 to_mark = Vec2(path.x[path.mark_behind()], path.y[path.mark_behind()]) - position.at;
    path.along = greater(path.along - 1, 0);
    const auto ticks_to_mark = static_cast<float>(path.along % path.ticks_between_marks() + 1);
    return {path, {unit(to_mark)}, {to_mark / (ticks_to_mark * seconds_per_tick)}};
}

/// Walls that it came by cannot stop it going home, though its marks cut corners.
Next<Boomerang, Shot, Maybe<Spared>> spare_boomerangs(Entity self, Inbox<Impact> impacts, Boomerang path,
                                                      Shot shot, const Heading& heading)
{
    const bool is_wall = impacts[0].victim == Entity::none;
    const bool flies_on = is_wall || !path.returning;
    // Something else may have turned it from the wall already.
    if (is_wall && !path.returning && dot(heading.way, impacts[0].normal) <= 0) {
        path.returning = true;
        shot.last_victim = Entity::none;
    }
    return {path, shot, only_if(flies_on, Spared{self})};
}

Next<Boomerang, Shot, Maybe<Spent>> turn_back(Entity self, KindOf kind, Boomerang path, Shot shot,
                                              const Position& position)
{
    if (!path.returning && path.along >= path.out) {
        path.returning = true;
        shot.last_victim = Entity::none;
    }
    return {path, shot, only_if(path.returning && path.along == 0, Spent{self, kind.name, position.at})};
}

} // namespace

void add_boomerang(Registry& registry)
{
    registry.add(
        make_system<retrace>("retrace", "Marks a boomerang's way out, and steers it back by the marks."));
    registry.add(make_system<spare_boomerangs>("spare_boomerangs",
                                               "Takes boomerangs through victims, and turns them at walls."));
    registry.add(
        make_system<turn_back>("turn_back", "Turns boomerangs at their furthest, and ends them at home."));
}

} // namespace ember
