// Marks on the ground that show where each announced attack will land, and how soon.

#include "game/features/charge.hpp"
#include "game/features/explode.hpp"
#include "game/features/fuse.hpp"
#include "game/features/spray.hpp"
#include "game/features/sweep.hpp"
#include "game/features/twin.hpp"
#include "view/palette.hpp"
#include "view/pixel.hpp"
#include "view/strokes.hpp"

namespace ember {
namespace {

/// An attack that is being announced.
struct Tell {
    Vec2 at{};
    Vec2 way{};
    float body = 0; ///< The attacker's radius.
    float part = 0; ///< Of the warning that has passed.
};

float part_of(Ticks passed, Ticks whole)
{
    return lesser(static_cast<float>(passed) / static_cast<float>(greater(whole, 1)), 1.0F);
}

class TellViewer {
public:
    TellViewer(const World& shown, DrawList& list)
        : world(&shown),
          terrain(&level_of(shown).terrain),
          under{{list.origin, list.zoom}, list.ground},
          over{{list.origin, list.zoom}, list.above}
    {
    }

    void view()
    {
        each<Charge>();
        each<Volley>();
        each<Spray>();
        each<Sweep>();
        each<Fuse>();
        each<Twin>();
        for_each<Explode, Lifetime, Position>(
            *world, [&](Entity, const Explode& blast, const Lifetime& life, const Position& position) {
                if (blast.to_players > 0 && under.project.shows(position.at))
                    danger_zone(position.at, blast.radius, part_of(life.age, life.duration));
            });
    }

private:
    template <ComponentType Attack>
    void each()
    {
        for_each<Attack, Attacking, Position, Body>(*world, [&](Entity, const Attack& attack,
                                                                const Attacking& attacking,
                                                                const Position& position, const Body& body) {
            const bool is_warning =
                attacking.attack == id_of<Attack> && attacking.elapsed < attacking.warning;
            if (!is_warning || !under.project.shows(position.at)) return;
            view(attack, {position.at, unit(attacking.aim), body.radius,
                          part_of(attacking.elapsed, attacking.warning)});
        });
    }

    void view(const Charge& charge, const Tell& tell) const
    {
        lane(tell, tell.way, charge.distance, tell.body + 2);
    }

    void view(const Volley& volley, const Tell& tell) const
    {
        for (int index = 0; index < volley.count; ++index)
            pointer(tell, fanned(tell.way, index, volley.count, volley.gap));
    }

    void view(const Spray& spray, const Tell& tell) const
    {
        for (int index = 0; index < spray.count; ++index) pointer(tell, spray.way_of(index, 0, tell.way));
    }

    void view(const Sweep& sweep, const Tell& tell) const
    {
        for (int hand = 0; hand < sweep.hands; ++hand) {
            const Vec2 way = sweep.way_of(hand, tell.way);
            lane(tell, way, sweep.length, 4, sweep.turn < 0 ? -across(way) : across(way));
        }
    }

    void view(const Fuse& fuse, const Tell& tell) const
    {
        danger_zone(tell.at, world->definitions->kinds.get<Explode>(fuse.blast).radius, tell.part);
    }

    /// A dial that runs down until it gets up.
    void view(const Twin&, const Tell& tell) const
    {
        over.ring(tell.at, tell.body + 12, 4, colour::ink, 1 - tell.part);
        over.ring(tell.at, tell.body + 12, 2, colour::ice, 1 - tell.part);
    }

    /// A strip up to the first wall, which fills as the strike nears. Its arrows show how the danger moves.
    void lane(const Tell& tell, Vec2 way, float distance, float half_width, Vec2 arrows = {}) const
    {
        const float reach = distance * terrain->cast(tell.at, way * distance).along;
        under.band(tell.at, tell.at + way * reach, half_width, wash);
        under.band(tell.at, tell.at + way * (reach * tell.part), half_width, filling);
        for (const Vec2 side : {across(way) * half_width, across(way) * -half_width})
            under.line(tell.at + side, tell.at + side + way * reach, 1, colour::cream);
        const Vec2 pointing = arrows == Vec2{} ? way : arrows;
        constexpr float spacing = 16;
        for (int mark = 1; tell.body + static_cast<float>(mark) * spacing < reach; ++mark) {
            const float along = tell.body + static_cast<float>(mark) * spacing;
            arrow(tell.at + way * along + arrows * 2.0F, pointing, along < reach * tell.part);
        }
    }

    void pointer(const Tell& tell, Vec2 way) const
    {
        arrow(tell.at + way * (tell.body + 22 + 12 * tell.part), way, tell.part > 0.5F);
    }

    /// Light on dark, so that it shows on any ground and to any eye.
    void arrow(Vec2 tip, Vec2 way, bool is_lit) const
    {
        over.chevron(tip - way, way, 3, colour::wine);
        over.chevron(tip, way, 3, is_lit ? colour::white : colour::gold);
    }

    void danger_zone(Vec2 at, float radius, float part) const
    {
        under.disc(at, radius, wash);
        under.disc(at, radius * part, filling);
        under.ring(at, radius + 1, 1, colour::wine);
        under.ring(at, radius, 1, colour::cream);
    }

    static constexpr Pixel wash = faded(colour::ink, 56);
    static constexpr Pixel filling = faded(0xffff2860, 140); ///< A true red would turn grass brown.
    const World* world;
    const Terrain* terrain;
    Strokes under;
    Strokes over;
};

} // namespace

void view_tells(const World& world, DrawList& list)
{
    TellViewer(world, list).view();
}

} // namespace ember
