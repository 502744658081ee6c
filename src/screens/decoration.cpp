#include "screens/decoration.hpp"

#include "screens/cues.hpp"

namespace ember {
namespace {

constexpr Ticks longest_flourish = 90;

template <class Item>
void age_out(std::vector<Item>& items, Ticks life)
{
    for (Item& item : items) ++item.age;
    std::erase_if(items, [&](const Item& item) { return item.age > life; });
}

void grow_older(Decoration& decoration)
{
    for (Decoration::Spark& spark : decoration.sparks) {
        spark.at += spark.per_tick;
        spark.per_tick = spark.per_tick * 0.9F - Vec2(0, 0.02F);
        --spark.left;
    }
    age_out(decoration.flourishes, longest_flourish);
    age_out(decoration.numbers, number_life);
    age_out(decoration.ripples, ripple_life);
    age_out(decoration.bolts, bolt_life);
    for (Decoration::Flash& flash : decoration.flashes) --flash.left;
    decoration.hurt_glow = greater(decoration.hurt_glow - 1, 0);

    const Ticks now = decoration.now->clock.now;
    std::erase_if(decoration.sparks, [](const auto& spark) { return spark.left <= 0; });
    std::erase_if(decoration.flashes, [](const auto& flash) { return flash.left <= 0; });
    std::erase_if(decoration.scorches, [&](const auto& scorch) {
        return scorch.world_tick > now || now - scorch.world_tick > scorch_life;
    });
}

} // namespace

Decoration cut_to(const Decoration& old, Snapshot world)
{
    Decoration fresh;
    fresh.assists = old.assists;
    fresh.camera.covered = old.camera.covered;
    fresh.camera.zoom = old.camera.zoom - old.camera.widened;
    fresh.camera = followed(fresh.camera, *world, 0);
    fresh.before = world;
    fresh.now = std::move(world);
    return fresh;
}

void decorate(Decoration& decoration, Snapshot world, Effects& effects)
{
    ++decoration.age;
    decoration.before = std::exchange(decoration.now, std::move(world));
    grow_older(decoration);
    const Ticks step = decoration.now->clock.now - decoration.before->clock.now;
    if (step > 0) play_cues(decoration, effects);
    if (step < 0) play_cues_backwards(decoration, effects);
    decoration.camera = followed(decoration.camera, *decoration.now, decoration.age);
}

void decorate(Decoration& decoration, const Standing& before, const Session& session, Effects& effects)
{
    const auto arena = [](const Snapshot& world) { return single_of<Tally>(*world).level; };
    if (arena(decoration.now) != arena(session.present)) decoration = cut_to(decoration, session.present);
    decorate(decoration, session.present, effects);
    const bool is_drained = session.phase == Phase::rewinding || session.phase == Phase::offering;
    decoration.drain = within(decoration.drain + (is_drained ? 0.12F : -0.08F), 0.0F, 1.0F);

    const auto play_if = [&](bool condition, std::string_view sound) {
        if (condition) effects.emplace_back(PlaySound{.sound = name_of(sound), .in_tune = true});
    };
    play_if(session.rewinds > before.rewinds, "rewind");
    play_if(session.rewind_held && !before.rewind_held && session.phase != Phase::rewinding, "rewind_denied");
    play_if(session.phase == Phase::playing && single_of<Tally>(*session.present).clear_for == 1, "cleared");
    play_if(session.charges > before.charges, "charge");
    play_if(before.phase == Phase::playing &&
                (session.phase == Phase::offering || session.phase == Phase::lost),
            "freeze");
    play_if(session.phase == Phase::offering && before.phase == Phase::offering &&
                session.countdown % 30 == 0,
            "tick");
}

} // namespace ember
