#include "view/looks.hpp"
#include "view/palette.hpp"
#include "view/pixel.hpp"
#include "view/trappings.hpp"
#include "view/whereabouts.hpp"

namespace ember {
namespace {

constexpr Pixel echo_ghost = faded(0xff78d8ff, 215);
constexpr Pixel shade_ghost = 0xffa868d0;

/// Not white, which would not show on a white bunny.
constexpr Pixel hurt_flash = colour::yellow;

/// A boss is hit several times a second, and a solid flash would hide what it is doing.
constexpr Pixel boss_flash = 0xff605030;

/// Idlers would otherwise all twitch together.
Ticks stagger_of(Entity id)
{
    return static_cast<Ticks>(static_cast<Word>(id) * 37 % 128);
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
        list->above.insert(list->above.end(), players.begin(), players.end());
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

    /// An attack can outlast the drawing of its strike, whose last frame must not be held for seconds.
    Act act_of(const Looks& looks, int row, Ticks age) const
    {
        const Act act = looks.poses[row].act;
        if (act != Act::bite) return act;
        const SpriteTag& strike = sheet->tag(act);
        if (strike.plays == 0 || age * 1000 / ticks_per_second < sheet->length_in_ms(strike) + 100)
            return act;
        constexpr float rushing = 150;
        const bool rushes =
            looks.velocities != nullptr && squared(looks.velocities[row].per_second) > squared(rushing);
        return rushes ? Act::run : Act::idle;
    }

    const Stamp& stamp_for(const Looks& looks, int row, Entity id)
    {
        const Sprite sprite = sprite_of(looks, row);
        if (sheet == nullptr || sprite.sheet != sheet_name) {
            sheet = &atlas->sheet(sheet_name = sprite.sheet);
            far_stamp = &sheet->stamp(sheet->tag(Act::idle).sequence[0], false, project.zoom);
        }
        if (project.zoom > last_detailed_zoom + 1) return *far_stamp;
        const Ticks age = age_of(looks, row, id);
        const SpriteTag& tag =
            sprite.tag != Name::none ? sheet->tag(sprite.tag) : sheet->tag(act_of(looks, row, age));
        return sheet->stamp(sheet->frame_after(tag, age),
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
        const Draw draw = inked(plain, looks, id, side);
        const bool is_on_top = side == Side::foe || looks.is_shade;
        if (decoration->assists.outlines && (looks.is_fighter || is_on_top))
            view_outline(plain, opaque_white, is_on_top ? hostile : outlines);
        else if (looks.is_shade)
            view_outline(plain, colour::red, hostile);
        (is_on_top ? hostile : unsorted).push_back(draw);
        if (looks.glows != nullptr) light_ground(looks, row, place, side);
        if (looks.is_player) keep_in_sight(draw, looks.graces != nullptr ? looks.graces[row].left : 0);
        if (looks.shows_through && draw.ink == Ink::plain)
            list->above.push_back(reinked(plain, Ink::faint, 0x70000000));
        if (looks.keeps_colour && list->drain > 0)
            list->vivid.push_back(draw.ink == Ink::plain ? reinked(plain, Ink::faint, 0xff000000) : draw);
        if (looks.is_boss && is_flashing(id)) list->above.push_back(reinked(plain, Ink::light, boss_flash));
        view_trappings(looks, row, id, place);
    }

    void view_trappings(const Looks& looks, int row, Entity id, Vec2 place)
    {
        if (looks.shields != nullptr && looks.shields[row].sheet != Name::none)
            unsorted.push_back(shield_held_at(place, looks.shields[row], project, *atlas));
        if (looks.is_burning) list->above.push_back(flames_at(place, now + stagger_of(id), project, *atlas));
        if (looks.healths != nullptr && !looks.is_boss)
            view_health_bar(place, looks.healths[row], project, list->above);
    }

    /// A player shows through crowds, trees and blasts. While nothing can hurt her she shines, since fading
    /// would hide her just when she is looked for.
    void keep_in_sight(const Draw& draw, Ticks safe_for)
    {
        const bool shines = safe_for > 1 && (safe_for / 4 % 2 == 1 || !decoration->assists.flashes);
        if (shines || decoration->assists.outlines) view_outline(draw, colour::white, players);
        players.push_back(draw.ink == Ink::plain ? reinked(draw, Ink::faint, shines ? 0xff000000 : 0xd8000000)
                                                 : draw);
    }

    static Draw reinked(const Draw& draw, Ink ink, Pixel colour)
    {
        return stamped(*draw.stamp, {draw.x, draw.y}, ink, colour);
    }

    bool is_flashing(Entity id) const
    {
        return std::ranges::binary_search(decoration->flashes, id, {}, &Decoration::Flash::who);
    }

    Draw inked(const Draw& plain, const Looks& looks, Entity id, Side side) const
    {
        if (!looks.is_boss && is_flashing(id)) return reinked(plain, Ink::solid, hurt_flash);
        if (looks.is_echo || side == Side::echo) return reinked(plain, Ink::ghost, echo_ghost);
        return looks.is_shade ? reinked(plain, Ink::ghost, shade_ghost) : plain;
    }

    void light_ground(const Looks& looks, int row, Vec2 place, Side side)
    {
        const Glow own = looks.glows[row];
        const Glow lit =
            looks.enchantments != nullptr ? runed(*kinds, looks.enchantments[row].runes, own) : own;
        list->ground.push_back(stamped(*glow, project(place) + glm::ivec2(0, 3), Ink::light,
                                       side == Side::echo ? colour::blue : static_cast<Pixel>(lit.colour)));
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
    Draws players;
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
