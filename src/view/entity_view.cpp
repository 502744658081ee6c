#include "engine/id_set.hpp"
#include "game/features/attack.hpp"
#include "game/features/player.hpp"
#include "game/features/shots.hpp"
#include "game/features/timeless.hpp"
#include "view/palette.hpp"
#include "view/pixel.hpp"
#include "view/world_view.hpp"

namespace ember {
namespace {

/// Beyond this, a tick's movement is less than a pixel and lights are too small to see.
constexpr int last_detailed_zoom = 1;

/// Where the entities in view were a tick ago. Rows move between snapshots, so they are matched by id.
class Whereabouts {
public:
    Whereabouts() = default;

    Whereabouts(const World& world, Projection project)
    {
        std::vector<Entity> ids;
        for_each<Position>(world, [&](Entity id, const Position& position) {
            if (!project.shows(position.at)) [[likely]]
                return;
            ids.push_back(id);
            places.push_back(position.at);
        });
        index = IdSet(ids);
    }

    Vec2 blended(Entity id, Vec2 now, float blend) const
    {
        const int found = index.find(id);
        return found < 0 ? now : places[found] + (now - places[found]) * blend;
    }

private:
    IdSet index;
    std::vector<Vec2> places;
};

/// One block's columns that bear on its look. Any but the first three may be null.
struct Looks {
    Looks(const Table& table, const Block& block)
        : positions(column_of<Position>(table, block)),
          sprites(column_of<Sprite>(table, block)),
          poses(column_of<Pose>(table, block)),
          headings(column_of<Heading>(table, block)),
          glows(column_of<Glow>(table, block)),
          shots(column_of<Shot>(table, block)),
          graces(column_of<Grace>(table, block)),
          lifetimes(column_of<Lifetime>(table, block)),
          is_echo(table.archetype->has<Echo>()),
          is_timeless(table.archetype->has<Timeless>()),
          must_be_seen(is_echo || table.archetype->has<Player>() || table.archetype->has<Attacking>()),
          keeps_colour(is_timeless || is_echo || table.archetype->has<Player>())
    {
    }

    const Position* positions;
    const Sprite* sprites;
    const Pose* poses;
    const Heading* headings;
    const Glow* glows;
    const Shot* shots;
    const Grace* graces;
    const Lifetime* lifetimes;
    bool is_echo;
    bool is_timeless;
    bool must_be_seen; ///< Even behind a tree.
    bool keeps_colour;
};

class EntityViewer {
public:
    EntityViewer(const Decoration& shown, float part, Atlas& stamps, DrawList& into)
        : decoration(&shown),
          blend(part),
          atlas(&stamps),
          list(&into),
          project{into.origin, into.zoom},
          now(shown.now->clock.now),
          detailed(into.zoom <= last_detailed_zoom),
          glow(&stamps.sheet("glow").stamp(0, false, into.zoom))
    {
        if (detailed && blend < 1 && shown.before != shown.now) before = Whereabouts(*shown.before, project);
    }

    void view(const Table& table, const Block& block)
    {
        const Looks looks(table, block);
        if (looks.positions == nullptr || looks.sprites == nullptr || looks.poses == nullptr) return;
        for (int row = 0; row < block.rows; ++row) {
            if (project.shows(looks.positions[row].at) && block.id(row) != Entity::none)
                view(looks, row, block.id(row));
        }
    }

    /// By feet, then from left to right, so that storage order does not show. Specks need no order.
    void finish()
    {
        list->standing = detailed ? counting_sort(counting_sort(unsorted, &Draw::x, canvas_size.x), &Draw::y,
                                                  canvas_size.y)
                                  : std::move(unsorted);
        list->above.insert(list->above.end(), hostile.begin(), hostile.end());
    }

private:
    static Draws counting_sort(const Draws& draws, std::int16_t Draw::*key, int size)
    {
        constexpr int margin = 128;
        const auto bucket = [&](const Draw& draw) {
            return within(draw.*key + margin, 0, size + 2 * margin);
        };
        std::vector<std::uint32_t> starts(size + 2 * margin + 2);
        for (const Draw& draw : draws) ++starts[bucket(draw) + 1];
        for (std::size_t at = 1; at < starts.size(); ++at) starts[at] += starts[at - 1];
        Draws sorted(draws.size());
        for (const Draw& draw : draws) sorted[starts[bucket(draw)]++] = draw;
        return sorted;
    }

    const Stamp& stamp_for(const Looks& looks, int row, Entity id)
    {
        const Sprite& sprite = looks.sprites[row];
        if (sheet == nullptr || sprite.sheet != sheet_name) {
            sheet = &atlas->sheet(sheet_name = sprite.sheet);
            far_stamp = &sheet->stamp(sheet->tag(Act::idle).sequence[0], false, project.zoom);
        }
        if (project.zoom > last_detailed_zoom + 1) return *far_stamp;
        const Pose pose = looks.poses[row];
        const SpriteTag& tag = sprite.tag != Name::none ? sheet->tag(sprite.tag) : sheet->tag(pose.act);
        // Idlers would otherwise all twitch together.
        const Ticks age =
            looks.lifetimes != nullptr
                ? looks.lifetimes[row].age
                : now - pose.since +
                      (pose.act == Act::idle ? static_cast<Ticks>(static_cast<Word>(id) * 37 % 128) : 0);
        return sheet->stamp(sheet->frame_after(tag, age),
                            looks.headings != nullptr && looks.headings[row].way.x < 0, project.zoom);
    }

    void view(const Looks& looks, int row, Entity id)
    {
        if (looks.sprites[row].sheet == Name::none) return;
        const glm::ivec2 at = project(before.blended(id, looks.positions[row].at, blend));
        Draw draw = stamped(stamp_for(looks, row, id), at);
        if (!detailed) return (looks.keeps_colour ? list->vivid : unsorted).push_back(draw);

        const Side side = looks.shots != nullptr ? looks.shots[row].side : Side::nobody;
        if (looks.is_echo || side == Side::echo)
            draw = stamped(*draw.stamp, at, Ink::ghost, faded(0xff78d8ff, 215));
        const bool is_blinking =
            looks.graces != nullptr && looks.graces[row].left > 1 && looks.graces[row].left / 4 % 2 == 1;
        if (is_blinking) draw = stamped(*draw.stamp, at, Ink::tinted, faded(opaque_white, 120));
        if (std::ranges::binary_search(decoration->flashes, id, {}, &Decoration::Flash::who))
            draw = stamped(*draw.stamp, at, Ink::solid, flash);

        (side == Side::foe ? hostile : unsorted).push_back(draw);
        if (looks.glows != nullptr) {
            list->ground.push_back(
                stamped(*glow, at + glm::ivec2(0, 3), Ink::light,
                        side == Side::echo ? colour::blue : static_cast<Pixel>(looks.glows[row].colour)));
        }
        if (looks.must_be_seen && draw.ink == Ink::plain)
            list->above.push_back(stamped(*draw.stamp, at, Ink::faint, 0x70000000));
        if (looks.keeps_colour && list->drain > 0)
            list->vivid.push_back(draw.ink == Ink::plain ? stamped(*draw.stamp, at, Ink::faint, 0xff000000)
                                                         : draw);
    }

    /// Not white, which would not show on a white bunny.
    static constexpr Pixel flash = colour::yellow;

    const Decoration* decoration;
    float blend;
    Atlas* atlas;
    DrawList* list;
    Projection project;
    Ticks now;
    bool detailed;
    const Stamp* glow;
    Whereabouts before;
    Draws unsorted;
    Draws hostile;

    // Neighbouring rows nearly always share a sheet.
    Name sheet_name = Name::none;
    BakedSheet* sheet = nullptr;
    const Stamp* far_stamp = nullptr;
};

} // namespace

void view_entities(const Decoration& decoration, float blend, Atlas& atlas, DrawList& list)
{
    EntityViewer viewer(decoration, blend, atlas, list);
    for (const auto& table : decoration.now->tables) {
        for (const Block& block : table->blocks) viewer.view(*table, block);
    }
    viewer.finish();
}

} // namespace ember
