#include "screens/cues.hpp"

#include "engine/random.hpp"
#include "game/features/attack.hpp"
#include "game/features/dash.hpp"
#include "game/features/embers.hpp"
#include "game/features/explode.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

// A horde must not drown the screen or the ears.
constexpr std::size_t most_sparks = 1500;
constexpr std::size_t most_flourishes = 400;
constexpr std::size_t most_numbers = 60;
constexpr std::size_t most_scorches = 300;
constexpr int big_kill = 100; ///< The health of a foe whose end stops time.

class Cues {
public:
    Cues(Decoration& shown, const World& happened, Effects& sounds)
        : decoration(&shown),
          world(&happened),
          kinds(&happened.definitions->kinds),
          effects(&sounds),
          dice(0, static_cast<std::uint32_t>(shown.age), 1),
          half_view(Vec2(canvas_size) * (0.5F * static_cast<float>(1 << shown.camera.zoom))),
          centre(Vec2(camera_origin(shown.camera, level_of(happened).terrain)) + half_view)
    {
        for_each<Player>(happened, [&](Entity id, const Player&) { players.push_back(id); });
    }

    void play()
    {
        each<Cast, Dashed, Impact, Spent, Blast, Hurt, Died, Announced, PickedUp, Gathered, Haunted>();
        std::ranges::sort(decoration->flashes, {}, &Decoration::Flash::who);
        if (decoration->camera.zoom > 1) return;
        for_each<Glow, Position>(*world, [&](Entity, const Glow& glow, const Position& position) {
            if (glow.sparks && is_near(position.at))
                sparks(position.at, static_cast<Pixel>(glow.colour), 1, 0.5F);
        });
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
        (cue_all(events_of<Events>(*world)), ...);
    }

    void cue(const Cast& cast)
    {
        sound(kinds->get<Casting>(cast.kind).sound, cast.at, cast.side == Side::player ? 1 : 0.5F);
        if (cast.side == Side::player) decoration->camera.kick = cast.aim * -2.0F;
    }

    void cue(const Dashed& dashed)
    {
        sound(name_of("dash"), dashed.at);
        flourish(name_of("dust"), dashed.at + Vec2(0, 3));
    }

    void cue(const Impact& impact)
    {
        sparks(impact.at, static_cast<Pixel>(kinds->get<Glow>(impact.kind).colour), 5, 1.8F);
        if (impact.victim != Entity::none) return;
        sound(name_of("fizzle"), impact.at, 0.7F);
        scorch(name_of("scorch"), impact.at + impact.normal * 2.0F);
    }

    void cue(const Spent& spent) { ending(spent.kind, spent.at); }

    void cue(const Blast& blast)
    {
        sound(blast.sound, blast.at);
        flourish(blast.effect, blast.at);
        scorch(name_of(blast.radius >= 30 ? "scorch_large" : "scorch"), blast.at);
        sparks(blast.at, 0xffb640, 10, blast.radius / 10);
        decoration->camera.shake = greater(decoration->camera.shake, blast.radius / 14);
    }

    void cue(const Hurt& hurt)
    {
        if (decoration->camera.zoom <= 1) decoration->flashes.push_back({hurt.to, 3});
        if (std::ranges::find(players, hurt.to) != players.end()) {
            sound(name_of("hurt"), hurt.at);
            decoration->hit_stop = 6;
            decoration->hurt_glow = 24;
            decoration->camera.shake = 6;
            return;
        }
        sound(name_of("hit"), hurt.at, hurt.side == Side::nobody ? 0.3F : 1);
        if (hurt.side == Side::nobody || decoration->numbers.size() >= most_numbers) return;
        decoration->numbers.push_back(
            {hurt.amount, hurt.at + Vec2(dice.between(-5, 5), -14), hurt.side == Side::aftermath, 0});
    }

    void cue(const Died& died)
    {
        ending(died.kind, died.at);
        sparks(died.at, 0xfffaf0, 6, 1.4F);
        if (kinds->get<Health>(died.kind).max < big_kill) return;
        decoration->hit_stop = greater(decoration->hit_stop, 3);
        decoration->camera.shake = greater(decoration->camera.shake, 4.0F);
    }

    void cue(const Announced& announced)
    {
        sound(name_of(announced.strikes ? "bite" : "squeak"), announced.at, 0.8F);
    }

    void cue(const PickedUp& picked)
    {
        sound(name_of("pickup"), picked.at);
        sparks(picked.at, static_cast<Pixel>(kinds->get<Glow>(picked.spell).colour), 24, 2.4F);
    }

    void cue(const Gathered& gathered)
    {
        sound(name_of("ember"), gathered.at);
        sparks(gathered.at, 0x9ce8f2, 4, 1);
    }

    void cue(const Haunted& haunted)
    {
        sound(name_of(haunted.fades ? "echo_fade" : "echo"), haunted.at);
        flourish(name_of("shimmer"), haunted.at);
    }

    bool is_near(Vec2 at) const
    {
        constexpr float margin = 64;
        return std::abs(at.x - centre.x) < half_view.x + margin &&
               std::abs(at.y - centre.y) < half_view.y + margin;
    }

    void ending(Name kind, Vec2 at)
    {
        const auto shown = kinds->get<Ending>(kind);
        sound(shown.sound, at);
        flourish(shown.effect, at);
    }

    /// One of each sound a tick is all that an ear can tell.
    void sound(Name name, Vec2 at, float volume = 1)
    {
        const float distance = length(at - decoration->camera.now.focus);
        constexpr float earshot = 520;
        if (name == Name::none || distance > earshot || std::ranges::find(heard, name) != heard.end()) return;
        heard.push_back(name);
        effects->emplace_back(PlaySound{name, volume * lesser(1.3F - distance / earshot, 1.0F),
                                        within((at.x - centre.x) / half_view.x, -1.0F, 1.0F) * 0.6F});
    }

    void flourish(Name sheet, Vec2 at)
    {
        if (sheet != Name::none && decoration->flourishes.size() < most_flourishes)
            decoration->flourishes.push_back({sheet, at, 0});
    }

    void scorch(Name sheet, Vec2 at)
    {
        auto& scorches = decoration->scorches;
        if (decoration->camera.zoom > 1) return;
        if (scorches.size() >= most_scorches) scorches.erase(scorches.begin());
        scorches.push_back({sheet, at, world->clock.now});
    }

    void sparks(Vec2 at, Pixel colour, int count, float speed)
    {
        for (; count > 0 && decoration->sparks.size() < most_sparks; --count) {
            const Vec2 way = direction(dice.fraction());
            const Vec2 per_tick = way * dice.between(0.3F * speed, speed);
            decoration->sparks.push_back(
                {at + way * 2.0F, per_tick, colour | 0xff000000U, 8 + dice.below(14)});
        }
    }

    Decoration* decoration;
    const World* world;
    const Kinds* kinds;
    Effects* effects;
    Dice dice;
    Vec2 half_view;
    Vec2 centre;
    std::vector<Entity> players;
    std::vector<Name> heard;
};

} // namespace

void play_cues(Decoration& decoration, Effects& effects)
{
    Cues(decoration, *decoration.now, effects).play();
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
