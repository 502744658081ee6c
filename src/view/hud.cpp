#include "view/hud.hpp"

#include "game/features/wands.hpp"
#include "view/pixel.hpp"

namespace ember {
namespace {

constexpr int icon_step = 12;
constexpr int most_icons = 12;

/// A row of full and empty icons, or one icon and a number where a row would be too long.
void view_count(const Pen& pen, glm::ivec2 at, const std::string& icon, int full, int most)
{
    if (most > most_icons) {
        pen.icon(icon + "_full", at);
        return pen.text(std::to_string(full), at + glm::ivec2(10, -7));
    }
    for (int index = 0; index < most; ++index)
        pen.icon(icon + (index < full ? "_full" : "_empty"), at + glm::ivec2(index * icon_step, 0));
}

void view_charges(const Session& session, const Pen& pen)
{
    const Rewind rewind = rewind_rules(session);
    view_count(pen, {14, 29}, "charge", session.charges, greater(rewind.charges, session.charges));
    if (session.charges >= rewind.charges) return;
    pen.bar({9, 39, lesser(rewind.charges, most_icons) * icon_step - 2, 2},
            static_cast<float>(session.embers) / static_cast<float>(rewind.embers), colour::gold);
}

void view_spell(const World& world, const Wands& wands, const Pen& pen)
{
    const glm::ivec2 at(19, canvas_size.y - 19);
    pen.icon("slot", at);
    const Name sheet = world.definitions->kinds.get<Sprite>(wands.spell).sheet;
    if (sheet != Name::none) pen.sprite(world.definitions->text_of(sheet), at, world.clock.now);
    std::string name(world.definitions->text_of(wands.spell));
    std::ranges::replace(name, '_', ' ');
    pen.text(name, at + glm::ivec2(16, -6), {colour::cream});
}

void view_arrows(const World& world, Projection project, const Pen& pen)
{
    constexpr int few = 6;
    if (count_having(world, id_of<Foe>) > few) return;
    const Vec2 middle = Vec2(canvas_size) * 0.5F;
    for_each<Foe, Position>(world, [&](Entity, const Foe&, const Position& position) {
        const Vec2 offset =
            (position.at - Vec2(project.origin)) / static_cast<float>(1 << project.zoom) - middle;
        if (std::abs(offset.x) < middle.x && std::abs(offset.y) < middle.y) return;
        const float bob = 12 + 2 * sine(static_cast<float>(world.clock.now % 40) / 40);
        const float beyond =
            greater(std::abs(offset.x) / (middle.x - bob), std::abs(offset.y) / (middle.y - bob));
        const auto eighth =
            static_cast<std::size_t>(std::lround(std::atan2(offset.y, offset.x) * 4 / 3.14159F) + 8);
        pen.icon("arrow", middle + offset / beyond, eighth);
    });
}

void view_edge_glow(const Pen& pen, Pixel colour, int strength)
{
    for (int band = 0; band < 4 && strength > 0; ++band) {
        const int depth = 3 + band * band * 2;
        const Pixel shade = faded(colour, static_cast<std::uint32_t>(strength));
        pen.fill({0, 0, canvas_size.x, depth}, shade);
        pen.fill({0, canvas_size.y - depth, canvas_size.x, depth}, shade);
        pen.fill({0, depth, depth, canvas_size.y - 2 * depth}, shade);
        pen.fill({canvas_size.x - depth, depth, depth, canvas_size.y - 2 * depth}, shade);
    }
}

void view_rewind(const Session& session, const Pen& pen)
{
    const int middle = canvas_size.x / 2;
    if (session.phase == Phase::rewinding) {
        const Ticks back = session.furthest - session.world->clock.now;
        pen.icon("rewind", {middle - 62, 40});
        pen.bar({middle - 50, 38, 100, 4},
                1 - static_cast<float>(back) / static_cast<float>(greater(rewind_rules(session).reach, 1)),
                colour::ice);
    }
    if (session.phase != Phase::offering) return;
    pen.text("Hold " + prompt_for(Action::rewind) + " to rewind", {middle, 84},
             {colour::ice, Align::centre, 2});
    pen.bar({middle - 70, 114, 140, 4},
            static_cast<float>(session.countdown) /
                static_cast<float>(greater(rewind_rules(session).offer, 1)),
            colour::ice);
}

} // namespace

void view_hud(const App& app, Projection project, const Pen& pen)
{
    const World& world = *app.decoration.now;
    view_edge_glow(pen, colour::red, app.decoration.hurt_glow * 2);
    view_edge_glow(pen, colour::blue, static_cast<int>(app.decoration.drain * 30));
    view_arrows(world, project, pen);
    for_each<Player, Health>(world, [&](Entity, const Player&, const Health& health) {
        view_count(pen, {14, 13}, "heart", health.current, health.max);
    });
    for_each<Player, Wands>(
        world, [&](Entity, const Player&, const Wands& wands) { view_spell(world, wands, pen); });
    view_charges(*app.session, pen);
    pen.icon("bunny", {canvas_size.x - 14, 13});
    pen.text(std::to_string(count_having(world, id_of<Foe>)), {canvas_size.x - 24, 7},
             {colour::white, Align::right});
    view_rewind(*app.session, pen);
}

void view_hints(const App& app, const Pen& pen)
{
    const Session& session = *app.session;
    const int middle = canvas_size.x / 2;
    if (session.tick < 150)
        pen.text(level_of(*session.present).title, {middle, 52}, {colour::cream, Align::centre, 2});
    if (app.piloted || session.phase != Phase::playing) return;
    std::string hint;
    if (session.tick < 8 * ticks_per_second) {
        hint = prompt_for(Action::up) + prompt_for(Action::left) + prompt_for(Action::down) +
               prompt_for(Action::right) + " move  ·  " + prompt_for(Action::fire) + " or arrows cast  ·  " +
               prompt_for(Action::dash) + " dash";
    } else if (session.rewinds == 0 && can_rewind(session)) {
        hint = "Hold " + prompt_for(Action::rewind) + " to rewind, then fight beside your echo";
    }
    pen.text(hint, {middle, canvas_size.y - 25}, {colour::white, Align::centre});
}

} // namespace ember
