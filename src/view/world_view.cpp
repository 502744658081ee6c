#include "view/world_view.hpp"

#include "engine/random.hpp"
#include "view/pen.hpp"
#include "view/pixel.hpp"
#include "view/strokes.hpp"

namespace ember {
namespace {

void view_scorches(const Decoration& decoration, Projection project, Atlas& atlas, Draws& draws)
{
    for (const Decoration::Scorch& scorch : decoration.scorches) {
        if (!project.shows(scorch.at)) continue;
        BakedSheet& sheet = atlas.sheet(scorch.sheet);
        const std::vector<int>& variants = sheet.tag(Act::idle).sequence;
        const Stamp& stamp = sheet.stamp(variants[scorch.world_tick % variants.size()], false, project.zoom);
        const auto strength = static_cast<std::uint32_t>(
            within(scorch_life - (decoration.now->clock.now - scorch.world_tick), 0, 255));
        draws.push_back(stamped(stamp, project(scorch.at), strength == 255 ? Ink::plain : Ink::tinted,
                                faded(opaque_white, strength)));
    }
}

void view_flourishes(const Decoration& decoration, Projection project, Atlas& atlas, DrawList& list)
{
    for (const Decoration::Flourish& flourish : decoration.flourishes) {
        BakedSheet& sheet = atlas.sheet(flourish.sheet);
        const SpriteTag& tag = sheet.tag(name_of("play"));
        if (flourish.age < 0 || !project.shows(flourish.at) ||
            flourish.age * 1000 / ticks_per_second >= sheet.length_in_ms(tag))
            continue;
        const Stamp& stamp = sheet.stamp(sheet.frame_after(tag, flourish.age), false, project.zoom);
        // Most begin with a burst of white.
        const bool is_softened = !decoration.assists.flashes;
        (flourish.is_underfoot ? list.ground : list.above)
            .push_back(stamped(stamp, project(flourish.at), is_softened ? Ink::tinted : Ink::plain,
                               faded(opaque_white, 130)));
    }
}

void view_sparks(const Decoration& decoration, float blend, Projection project, Draws& draws)
{
    for (const Decoration::Spark& spark : decoration.sparks) {
        if (!project.shows(spark.at)) continue;
        const glm::ivec2 at = project(spark.at + spark.per_tick * (blend - 1));
        const int size = spark.left > 13 && project.zoom == 0 ? 2 : 1;
        draws.push_back(
            filled({at.x, at.y, size, size},
                   spark.left > 17 ? colour::yellow : faded(spark.colour, lesser(spark.left * 48, 255))));
    }
}

void view_ripples(const Decoration& decoration, const Strokes& strokes)
{
    for (const Decoration::Ripple& ripple : decoration.ripples) {
        const float left = 1 - static_cast<float>(ripple.age + 1) / (ripple_life + 1);
        strokes.ring(ripple.at, ripple.radius * (1 - left * left * left), left > 0.6F ? 2 : 1,
                     faded(ripple.colour, static_cast<std::uint32_t>(lesser(left * 500, 255.0F))));
    }
}

void view_bolts(const Decoration& decoration, const Strokes& strokes)
{
    for (const Decoration::Bolt& bolt : decoration.bolts) {
        const Vec2 whole = bolt.to - bolt.from;
        const int kinks = static_cast<int>(length(whole) / 9) + 2;
        const Vec2 chest(0, -4);
        for (const auto& [width, colour] : {std::pair(3, colour::blue), std::pair(1, colour::white)}) {
            if (width > 1 && bolt.age > bolt_life / 2) continue;
            Dice dice(bolt.shape, static_cast<std::uint32_t>(bolt.age / 3), 0);
            Vec2 from = bolt.from;
            for (int kink = 1; kink <= kinks; ++kink) {
                const Vec2 to = bolt.from + whole * (static_cast<float>(kink) / static_cast<float>(kinks)) +
                                across(unit(whole)) * (kink < kinks ? dice.between(-5, 5) : 0);
                strokes.line(std::exchange(from, to) + chest, to + chest, width, colour);
            }
        }
    }
}

void view_numbers(const Decoration& decoration, Projection project, const Pen& pen)
{
    for (const Decoration::Number& number : decoration.numbers) {
        const bool is_blinking_out =
            number.age > number_life - 8 && (number.age % 2 == 0 || !decoration.assists.flashes);
        if (project.zoom > 0 || !project.shows(number.at) || is_blinking_out) continue;
        // Fast enough to make room for the next.
        const float risen = 0.7F * static_cast<float>(number.age);
        const Pixel colour = number.amount >= 30   ? colour::gold
                             : number.amount >= 10 ? colour::yellow
                                                   : colour::cream;
        pen.text(std::to_string(number.amount), project(number.at - Vec2(0, risen + 6)),
                 {colour, Align::centre});
    }
}

} // namespace

void view_world(const Decoration& decoration, float blend, Atlas& atlas, DrawList& list)
{
    const Level& level = level_of(*decoration.now);
    list.map = level.map;
    list.origin = camera_origin(decoration.camera, level.terrain, blend);
    list.zoom = decoration.camera.zoom;
    list.ms = (decoration.now->clock.now & 0xffffff) * 50 / 3;
    list.drain = decoration.drain;

    const Projection project{list.origin, list.zoom};
    view_scorches(decoration, project, atlas, list.ground);
    view_sparks(decoration, blend, project, list.above);
    view_flourishes(decoration, project, atlas, list);
    view_ripples(decoration, {project, list.above});
    view_bolts(decoration, {project, list.above});
    view_numbers(decoration, project, {atlas, list.above});
    if (list.zoom <= last_detailed_zoom) view_tells(*decoration.now, list);
    // Last, so that nothing hides a hostile shot.
    view_entities(decoration, blend, atlas, list);
}

} // namespace ember
