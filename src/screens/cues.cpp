#include "screens/cues.hpp"

#include "game/features/animation.hpp"
#include "game/features/attack.hpp"
#include "game/features/boss.hpp"
#include "game/features/breed.hpp"
#include "game/features/chain.hpp"
#include "game/features/charge.hpp"
#include "game/features/dash.hpp"
#include "game/features/embers.hpp"
#include "game/features/explode.hpp"
#include "game/features/grow.hpp"
#include "game/features/revive.hpp"
#include "game/features/runes.hpp"
#include "game/features/shield.hpp"
#include "game/features/wands.hpp"
#include "game/features/waves.hpp"
#include "screens/stagehand.hpp"

namespace ember {
namespace {

constexpr int big_kill = 100; ///< The health of a foe whose end stops time.
constexpr Pixel fluff_colour = 0xfffaf0;
constexpr Pixel fire_colour = 0xffb640;
constexpr Pixel time_colour = 0x9ce8f2;
constexpr Pixel danger_colour = 0xd63b3b;

/// The sounds of an attack's warning and of its strike. Shots have sounds of their own.
struct AttackSounds {
    std::string_view attack;
    std::string_view warning;
    std::string_view strike;
};
constexpr std::array<AttackSounds, 8> attack_sounds{{{"bite", "squeak", "bite"},
                                                     {"charge", "snort", "rush"},
                                                     {"fuse", "fuse", ""},
                                                     {"spray", "inhale", ""},
                                                     {"summon", "dig", "birth"},
                                                     {"sweep", "wind_up", "chime"},
                                                     {"twin", "swoon", "revive"},
                                                     {"volley", "inhale", ""}}};

/// Plays the cue for each event of a world.
class Cues : Stagehand {
public:
    Cues(Decoration& shown, const World& happened, Effects& sounds) : Stagehand(shown, happened, sounds)
    {
        for_each<Player>(happened, [&](Entity id, const Player&) { players.push_back(id); });
        for_each<Boss>(happened, [&](Entity id, const Boss&) { bosses.push_back(id); });
        for (const Spared& one : events_of<Spared>(happened)) spared.push_back(one.to);
        std::ranges::sort(spared);
    }

    void play()
    {
        each<Cast, Dashed, Impact, Arced, Spent, Blast, Blocked, Hurt, Died, Announced, Roused, Born, Grew,
             Arriving, Revived, PickedUp, Gathered, Haunted>();
        if (!events_of<WaveBegan>(world).empty()) sound("wave", decoration.camera.now.focus);
        std::ranges::sort(decoration.flashes, {}, &Decoration::Flash::who);
        if (!is_close_up()) return;
        trail_sparks();
        kick_up_dust();
    }

private:
    template <class... Events>
    void each()
    {
        const auto cue_all = [&](const auto& events) {
            for (const auto& event : events) {
                if (is_near(event.at)) cue(event);
            }
        };
        (cue_all(events_of<Events>(world)), ...);
    }

    void cue(const Cast& cast)
    {
        const Casting casting = runed(kinds, cast.runes, kinds.get<Casting>(cast.kind));
        sound(casting.sound, cast.at, cast.side == Side::echo ? 0.5F : 1);
        if (cast.side == Side::player) decoration.camera.kick = cast.aim * -2.0F;
    }

    void cue(const Dashed& dashed)
    {
        sound("dash", dashed.at);
        flourish(name_of("dust"), dashed.at + Vec2(0, 3));
    }

    void cue(const Impact& impact)
    {
        const auto glow = kinds.get<Glow>(impact.kind);
        sparks(impact.at, static_cast<Pixel>(glow.colour), 5, 1.8F);
        if (impact.victim != Entity::none) return;
        const bool rebounds = std::ranges::binary_search(spared, impact.to);
        sound(rebounds ? "boing" : "fizzle", impact.at, 0.7F);
        if (glow.sparks && !rebounds) scorch(name_of("scorch"), impact.at + impact.normal * 2.0F);
    }

    void cue(const Arced& arced)
    {
        sound("zap", arced.at, 0.8F);
        bolt(arced.from, arced.at);
        flourish(name_of("zap"), arced.at - Vec2(0, 4));
    }

    void cue(const Spent& spent) { ending(spent.kind, spent.at); }

    void cue(const Blast& blast)
    {
        const bool is_large = blast.radius >= 28;
        sound(blast.sound, blast.at);
        flourish({.sheet = blast.effect, .at = blast.at, .is_underfoot = !is_large});
        sparks(blast.at, fire_colour, is_large ? 10 : 4, lesser(blast.radius / 10, 8.0F));
        if (!is_large) return; // a wand makes several small ones a second, which must not hide the fight
        scorch(name_of(blast.radius >= 38 ? "scorch_large" : "scorch"), blast.at);
        ripple(blast.at, blast.radius, fluff_colour);
        shake(blast.radius / 14);
    }

    void cue(const Blocked& blocked)
    {
        sound("clang", blocked.at, 0.8F);
        flourish(name_of("clang"), blocked.at - Vec2(0, 3));
    }

    void cue(const Hurt& hurt)
    {
        if (std::ranges::find(players, hurt.to) != players.end()) return cue_hurt_player(hurt);
        const bool is_smouldering = hurt.side == Side::aftermath && hurt.way == Vec2{};
        if (!is_smouldering) flash(hurt.to);
        sound("hit", hurt.at, hurt.side == Side::nobody || is_smouldering ? 0.3F : 1);
        const bool is_boss = std::ranges::find(bosses, hurt.to) != bosses.end();
        if (hurt.side != Side::nobody) number(hurt.amount, hurt.at - Vec2(0, is_boss ? 40 : 14));
    }

    void cue_hurt_player(const Hurt& hurt)
    {
        flash(hurt.to);
        sound("hurt", hurt.at);
        sparks(hurt.at, danger_colour, 14, 2.6F);
        ripple(hurt.at, 26, danger_colour);
        stop_time(6);
        shake(6);
        if (decoration.assists.flashes) decoration.hurt_glow = 24;
    }

    void cue(const Died& died)
    {
        ending(died.kind, died.at);
        sparks(died.at, fluff_colour, 6, 1.4F);
        const Row* kind = kinds.find(died.kind);
        if (kind != nullptr && kind->archetype->has<Boss>()) return cue_fallen_boss(died.at);
        if (kinds.get<Health>(died.kind).max < big_kill) return;
        stop_time(3);
        shake(4);
    }

    void cue_fallen_boss(Vec2 at)
    {
        stop_time(18);
        shake(6);
        ripple(at, 220, fluff_colour);
        sparks(at, fire_colour, 80, 7);
        for (Ticks delay = 0; delay < 60; delay += 3)
            flourish({name_of("puff"), somewhere_round(at, 24 + static_cast<float>(delay)), -delay});
    }

    void cue(const Announced& announced)
    {
        const auto known = std::ranges::find(attack_sounds, announced.attack,
                                             [](const AttackSounds& one) { return name_of(one.attack); });
        const AttackSounds& sounds = known != attack_sounds.end() ? *known : attack_sounds[0];
        sound(announced.strikes ? sounds.strike : sounds.warning, announced.at, 0.8F);
    }

    void cue(const Roused& roused)
    {
        sound("roar", roused.at);
        ripple(roused.at, 120, danger_colour);
        sparks(roused.at, danger_colour, 40, 5);
        stop_time(8);
        shake(6);
    }

    void cue(const Born& born)
    {
        sound("birth", born.at, 0.7F);
        flourish(name_of("love"), born.at);
    }

    void cue(const Grew& grew) { flourish(name_of("dust"), grew.at + Vec2(0, 2)); }

    void cue(const Arriving& arriving) { sound("dig", arriving.at, 0.6F); }

    void cue(const Revived& revived)
    {
        sound("revive", revived.at);
        ripple(revived.at, 36, fire_colour);
        sparks(revived.at, fire_colour, 24, 2.4F);
    }

    void cue(const PickedUp& picked)
    {
        sound("pickup", picked.at);
        sparks(picked.at, static_cast<Pixel>(kinds.get<Glow>(picked.spell).colour), 24, 2.4F);
    }

    void cue(const Gathered& gathered)
    {
        sound("ember", gathered.at);
        sparks(gathered.at, time_colour, 4, 1);
    }

    void cue(const Haunted& haunted)
    {
        sound(haunted.fades ? "echo_fade" : "echo", haunted.at);
        flourish(name_of("shimmer"), haunted.at);
        if (!haunted.fades) ripple(haunted.at, 30, time_colour);
    }

    void ending(Name kind, Vec2 at)
    {
        const auto shown = kinds.get<Ending>(kind);
        sound(shown.sound, at);
        flourish(shown.effect, at);
    }

    /// A shot with runes trails the colour of each in turn.
    void trail_sparks()
    {
        for_each<Glow, Position>(world, [&](Entity, const Glow& glow, const Position& position) {
            if (glow.sparks && is_near(position.at))
                sparks(position.at, static_cast<Pixel>(glow.colour), 1, 0.5F);
        });
        for_each<Enchanted, Position>(world, [&](Entity, const Enchanted& shot, const Position& position) {
            const Name rune = shot.runes[static_cast<std::size_t>(decoration.age) % shot.runes.size()];
            if (rune != Name::none && is_near(position.at))
                sparks(position.at, static_cast<Pixel>(kinds.get<Glow>(rune).colour), 2, 0.7F);
        });
    }

    void kick_up_dust()
    {
        if (decoration.age % 3 != 0) return;
        for_each<Charge, Attacking, Position>(
            world, [&](Entity, const Charge& charge, const Attacking& attacking, const Position& position) {
                if (charge.is_rushing(attacking) && is_near(position.at))
                    flourish(name_of("dust"), somewhere_round(position.at + Vec2(0, 3), 4));
            });
        for_each<Dash, Position>(world, [&](Entity, const Dash& dash, const Position& position) {
            if (dash.left > 0) sparks(position.at, fluff_colour, 4, 0.6F);
        });
    }

    std::vector<Entity> players;
    std::vector<Entity> bosses;
    std::vector<Entity> spared; ///< By id.
};

/// Differs whenever a player takes up the other wand.
int wands_held(const World& world)
{
    int held = 0;
    for_each<Player, Wands>(world, [&](Entity, const Player& player, const Wands& wands) {
        held += wands.held << 2 * player.seat;
    });
    return held;
}

} // namespace

void play_cues(Decoration& decoration, Effects& effects)
{
    Cues(decoration, *decoration.now, effects).play();
    if (wands_held(*decoration.now) != wands_held(*decoration.before))
        effects.emplace_back(PlaySound{name_of("wand")});
}

void play_cues_backwards(Decoration& decoration, Effects& effects)
{
    Decoration unseen;
    unseen.camera = decoration.camera;
    Effects sounds;
    Cues(unseen, *decoration.before, sounds).play();
    for (Effect& effect : sounds) {
        PlaySound& sound = std::get<PlaySound>(effect);
        sound.reversed = true;
        sound.volume *= 0.6F;
        effects.emplace_back(sound);
    }
}

} // namespace ember
