#include "view/looks.hpp"
#include "view/palette.hpp"
#include "view/pixel.hpp"
#include "view/whereabouts.hpp"

namespace ember {
namespace {

constexpr Pixel echo_ghost = faded(0xff78d8ff, 215);
constexpr Pixel shade_ghost = faded(0xffff4060, 235);

/// Not white, which would not show on a white bunny.
constexpr Pixel hurt_flash = colour::yellow;

/// A boss is hit several times a second, and a solid flash would hide what it is doing.
constexpr Pixel boss_flash = 0xff605030;

/// The least health that earns a foe a bar.
constexpr int sturdy = 60;

/// Idlers would otherwise all twitch together.
Ticks stagger_of(Entity id)
{
    return static_cast<Ticks>(static_cast<Word>(id) * 37 % 128);
}

/// Of a sheet whose frames face all ways, clockwise from east: the one nearest to `way`.
int frame_facing(const BakedSheet& sheet, Vec2 way)
{
    const std::vector<int>& frames = sheet.tag(Act::idle).sequence;
    const auto likeness = [&](std::size_t index) {
        return dot(way, direction(static_cast<float>(index) / static_cast<float>(frames.size())));
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        if (likeness(index) > likeness(best)) best = index;
    }
    return frames[best];
}

class EntityViewer {
public:
    EntityViewer(const Decoration& shown, float part, Atlas& stamps, DrawList& into)
        : decoration(&shown),
          blend(part),
          kinds(&shown.now->definitions->kinds),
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
        const Looks looks{table, block};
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
        list->ground.insert(list->ground.end(), outlines.begin(), outlines.end());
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

    /// How long its animation has been playing.
    Ticks age_of(const Looks& looks, int row, Entity id) const
    {
        if (looks.lifetimes != nullptr) return looks.lifetimes[row].age;
        if (looks.arrivals != nullptr) return looks.arrivals[row].age;
        if (looks.growths != nullptr && looks.headings == nullptr) return looks.growths[row].age;
        const Pose pose = looks.poses[row];
        // A timeless one may have begun its pose at a time that has been rewound.
        return std::abs(now - pose.since) + (pose.act == Act::idle ? stagger_of(id) : 0);
    }

    const Stamp& stamp_for(const Looks& looks, int row, Entity id)
    {
        const Sprite sprite = sprite_of(looks, row);
        if (sheet == nullptr || sprite.sheet != sheet_name) {
            sheet = &atlas->sheet(sheet_name = sprite.sheet);
            far_stamp = &sheet->stamp(sheet->tag(Act::idle).sequence[0], false, project.zoom);
        }
        if (project.zoom > last_detailed_zoom + 1) return *far_stamp;
        const Pose pose = looks.poses[row];
        const SpriteTag& tag = sprite.tag != Name::none ? sheet->tag(sprite.tag) : sheet->tag(pose.act);
        return sheet->stamp(sheet->frame_after(tag, age_of(looks, row, id)),
                            looks.headings != nullptr && looks.headings[row].way.x < 0, project.zoom);
    }

    Sprite sprite_of(const Looks& looks, int row) const
    {
        const Sprite own = looks.sprites[row];
        return looks.enchantments != nullptr ? runed(*kinds, looks.enchantments[row].runes, own) : own;
    }

    void view(const Looks& looks, int row, Entity id)
    {
        if (looks.sprites[row].sheet == Name::none) return;
        const Vec2 place = before.blended(id, looks.positions[row].at, blend);
        const Draw plain = stamped(stamp_for(looks, row, id), project(place));
        if (!detailed) return (looks.keeps_colour ? list->vivid : unsorted).push_back(plain);

        const Side side = looks.shots != nullptr ? looks.shots[row].side : Side::nobody;
        const Draw draw = inked(plain, looks, row, id, side);
        if (decoration->assists.outlines && (looks.is_fighter || side == Side::foe))
            outline(plain, side == Side::foe ? hostile : outlines);
        (side == Side::foe ? hostile : unsorted).push_back(draw);
        if (looks.glows != nullptr) light_ground(looks, row, place, side);
        if (looks.must_be_seen && draw.ink == Ink::plain)
            list->above.push_back(reinked(plain, Ink::faint, 0x70000000));
        if (looks.keeps_colour && list->drain > 0)
            list->vivid.push_back(draw.ink == Ink::plain ? reinked(plain, Ink::faint, 0xff000000) : draw);
        if (looks.is_boss && is_flashing(id)) list->above.push_back(reinked(plain, Ink::light, boss_flash));
        if (looks.shields != nullptr) view_shield(looks.shields[row], place);
        if (looks.is_burning) view_flames(id, place);
        if (looks.healths != nullptr && !looks.is_boss) view_health(looks.healths[row], place);
    }

    static Draw reinked(const Draw& draw, Ink ink, Pixel colour)
    {
        return stamped(*draw.stamp, {draw.x, draw.y}, ink, colour);
    }

    bool is_flashing(Entity id) const
    {
        return std::ranges::binary_search(decoration->flashes, id, {}, &Decoration::Flash::who);
    }

    Draw inked(const Draw& plain, const Looks& looks, int row, Entity id, Side side) const
    {
        if (!looks.is_boss && is_flashing(id)) return reinked(plain, Ink::solid, hurt_flash);
        const Ticks safe_for = looks.graces != nullptr ? looks.graces[row].left : 0;
        if (safe_for > 1 && (safe_for / 4 % 2 == 1 || !decoration->assists.flashes))
            return reinked(plain, Ink::tinted, faded(opaque_white, 140));
        if (looks.is_echo || side == Side::echo) return reinked(plain, Ink::ghost, echo_ghost);
        return looks.is_shade ? reinked(plain, Ink::ghost, shade_ghost) : plain;
    }

    static void outline(const Draw& draw, Draws& layer)
    {
        for (const glm::ivec2 aside : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}})
            layer.push_back(
                stamped(*draw.stamp, glm::ivec2(draw.x, draw.y) + aside, Ink::solid, opaque_white));
    }

    void light_ground(const Looks& looks, int row, Vec2 place, Side side)
    {
        const Glow own = looks.glows[row];
        const Glow lit =
            looks.enchantments != nullptr ? runed(*kinds, looks.enchantments[row].runes, own) : own;
        list->ground.push_back(stamped(*glow, project(place) + glm::ivec2(0, 3), Ink::light,
                                       side == Side::echo ? colour::blue : static_cast<Pixel>(lit.colour)));
    }

    void view_shield(const Shield& shield, Vec2 place)
    {
        if (shield.sheet == Name::none) return;
        BakedSheet& faces = atlas->sheet(shield.sheet);
        unsorted.push_back(stamped(faces.stamp(frame_facing(faces, shield.way), false, project.zoom),
                                   project(place + shield.way * shield.reach)));
    }

    void view_flames(Entity id, Vec2 place)
    {
        BakedSheet& flames = atlas->sheet("burning");
        const int frame = flames.frame_after(flames.tag(Act::idle), now + stagger_of(id));
        list->above.push_back(stamped(flames.stamp(frame, false, project.zoom), project(place - Vec2(0, 4))));
    }

    void view_health(const Health& health, Vec2 place)
    {
        if (health.max < sturdy || health.current == health.max || project.zoom > 0) return;
        constexpr int width = 14;
        const glm::ivec2 at = project(place) + glm::ivec2(-width / 2, 11);
        const auto left = static_cast<int>(std::int64_t{health.current} * width / health.max) + 1;
        list->above.push_back(filled({at.x - 1, at.y - 1, width + 2, 3}, colour::ink));
        list->above.push_back(filled({at.x, at.y, left, 1}, colour::gold));
    }

    const Decoration* decoration;
    float blend;
    const Kinds* kinds;
    Atlas* atlas;
    DrawList* list;
    Projection project;
    Ticks now;
    bool detailed;
    const Stamp* glow;
    Whereabouts before;
    Draws unsorted;
    Draws hostile;
    Draws outlines; ///< Under all that stands, so that a crowd has one.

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
