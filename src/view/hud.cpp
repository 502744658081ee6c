#include "view/hud.hpp"

#include "game/features/boss.hpp"
#include "game/journey.hpp"
#include "game/spellbook.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

constexpr int icon_step = 14;
constexpr int row_step = 18;
constexpr int most_icons = 9;

/// Red is as dark as leaves to many eyes, so what is full is also ringed in white.
void view_full(const Pen& pen, const std::string& icon, glm::ivec2 at)
{
    const Stamp& stamp = pen.atlas.sheet("hud").still(name_of(icon + "_full"));
    for (const glm::ivec2 step : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}})
        pen.draws.push_back(stamped(stamp, at + step, Ink::solid, colour::white));
    pen.draws.push_back(stamped(stamp, at));
}

/// A row of full and empty icons, or one icon and a number where a row would be too long.
void view_count(const Pen& pen, glm::ivec2 at, const std::string& icon, int full, int most)
{
    const int places = most > most_icons ? 3 : most;
    if (places > 0)
        pen.plate({at.x - 9, at.y - 9, places * icon_step + 4, row_step}, faded(colour::ink, 170));
    if (most > most_icons) {
        view_full(pen, icon, at);
        return pen.text(std::to_string(full), at + glm::ivec2(10, -6));
    }
    for (int index = 0; index < most; ++index) {
        if (index < full)
            view_full(pen, icon, at + glm::ivec2(index * icon_step, 0));
        else
            pen.icon(icon + "_empty", at + glm::ivec2(index * icon_step, 0));
    }
}

/// Returns where the next row goes.
int view_hearts(const World& world, const Pen& pen)
{
    const bool is_shared = count_having(world, id_of<Player>) > 1;
    for_each<Player, Health>(world, [&](Entity, const Player& player, const Health& health) {
        const int y = 13 + (is_shared && player.seat == 2 ? row_step : 0);
        if (is_shared) pen.text("P" + std::to_string(player.seat), {5, y - 6});
        view_count(pen, {is_shared ? 29 : 14, y}, "heart", health.current, health.max);
    });
    return 13 + (is_shared ? 2 : 1) * row_step;
}

void view_charges(const Session& session, int y, const Pen& pen)
{
    const Rewind rewind = rewind_rules(session);
    if (has_free_rewinds(*session.present)) {
        pen.icon("charge_full", {14, y});
        return pen.text("No limit!", {24, y - 6}, {colour::ice});
    }
    view_count(pen, {14, y}, "charge", session.charges, greater(rewind.charges, session.charges));
    if (session.charges >= rewind.charges) return;
    pen.bar({6, y + 11, lesser(rewind.charges, most_icons) * icon_step + 2, 2},
            static_cast<float>(session.embers) / static_cast<float>(rewind.embers), colour::gold);
}

/// Where there are no runes, but spells to pick up.
void view_spell(const World& world, const Wands& wands, bool on_right, const Pen& pen)
{
    const glm::ivec2 at(on_right ? canvas_size.x - 19 : 19, canvas_size.y - 19);
    pen.icon("slot", at);
    const Name sheet = world.definitions->kinds.get<Sprite>(wands.spell).sheet;
    if (sheet != Name::none) pen.sprite(world.definitions->text_of(sheet), at, world.clock.now);
    std::string name(title_of(*world.definitions, wands.spell));
    std::ranges::replace(name, '_', ' ');
    pen.text(name, at + glm::ivec2(on_right ? -16 : 16, -6),
             {colour::cream, on_right ? Align::right : Align::left});
}

/// The wand in hand is framed. The other shows once there is a reason to take it up.
void view_wands(const Rules& rules, const Wands& wands, bool on_right, const Pen& pen)
{
    const int shown = wands.held == 1 && wands.runes[1] == Mixins{} ? 1 : wand_count;
    for (int wand = 1; wand <= shown; ++wand) {
        const Rect box{on_right ? canvas_size.x - wand_width - 5 : 5,
                       canvas_size.y - 25 - (shown - wand) * 21, wand_width, 20};
        const bool is_held = wand == wands.held;
        pen.plate(box, faded(colour::ink, 190), is_held ? colour::gold : 0);
        view_wand(rules, wands.runes[wand - 1], wand, {box.x, middle_of(box).y}, pen);
        if (!is_held) pen.plate(box, faded(colour::ink, 110));
    }
}

void view_tally(const App& app, const Pen& pen)
{
    const World& world = *app.decoration.now;
    const WaveStatus status = wave_status(world);
    std::vector<std::string> lines;
    if (status.wave > 0 && status.boss_health < 0)
        lines.push_back("Wave " + std::to_string(status.wave) +
                        (status.waves > 0 ? " of " + std::to_string(status.waves) : ""));
    if (app.session->rules->plan.goal == Goal::endless)
        lines.push_back("Score " + grouped(score_of(*app.session)));
    if (app.run.ghost) lines.push_back("Best " + grouped(app.run.ghost->score.points));
    if (app.run.outing.mode == Mode::classic && app.run.is_open)
        lines.push_back(clock_text(totals_of(*app.session).ticks));

    const std::string foes = grouped(count_having(world, id_of<Foe>));
    const int right = canvas_size.x - 10;
    int width = pen.width_of(foes) + 16;
    for (const std::string& line : lines) width = greater(width, pen.width_of(line));
    pen.plate({right - width - 5, 4, width + 10, 20 + static_cast<int>(lines.size()) * line_height},
              faded(colour::ink, 150));
    pen.icon("bunny", {right - 6, 14});
    pen.text(foes, {right - 16, 8}, {colour::white, Align::right});
    int y = 22;
    for (const std::string& line : lines)
        pen.text(line, {right, std::exchange(y, y + line_height)}, {colour::cream, Align::right});
}

void view_bosses(const World& world, const Pen& pen)
{
    constexpr int whole_width = 300;
    constexpr int gap = 12;
    constexpr int most_bars = 4;
    const std::vector<Row> bosses = rows_by_id(world, id_of<Boss>);
    const int count = lesser(static_cast<int>(bosses.size()), most_bars);
    for (int index = 0; index < count; ++index) {
        const int width = (whole_width + gap) / count - gap;
        const Rect box{middle_x - whole_width / 2 + index * (width + gap), 21, width, 6};
        const Health health = bosses[index].get<Health>().value_or(Health{});
        const float part = static_cast<float>(health.current) / static_cast<float>(health.max);
        pen.plate({box.x - 3, box.y - 3, box.width + 6, box.height + 6}, colour::cream, colour::ink);
        pen.bar(box, part, colour::orange);
        pen.fill({box.x, box.y, static_cast<int>(part * static_cast<float>(width)), 2}, colour::gold);
        const Name title = bosses[index].get<Label>().value_or(Label{}).title;
        pen.text(world.definitions->text_of(title), {middle_of(box).x, 5}, {colour::cream, Align::centre});
    }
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

void view_rewind(const App& app, const Pen& pen)
{
    const Session& session = *app.session;
    const Rewind rewind = rewind_rules(session);
    const auto part = [](Ticks ticks, Ticks of) {
        return static_cast<float>(ticks) / static_cast<float>(greater(of, 1));
    };
    if (session.phase == Phase::rewinding) {
        pen.icon("rewind", {middle_x - 62, 46});
        pen.bar({middle_x - 50, 44, 100, 4},
                1 - part(session.furthest - session.world->clock.now, rewind.reach), colour::ice);
    }
    if (session.phase != Phase::offering) return;
    view_prompts(std::array{rewind_prompt(grip_of(app))}, {middle_x, 80}, pen, 2);
    pen.bar({middle_x - 70, 114, 140, 4}, part(session.countdown, rewind.offer), colour::ice);
}

} // namespace

void view_hud(const App& app, Projection project, const Pen& pen)
{
    const World& world = *app.decoration.now;
    if (app.settings.flashes != 0) view_edge_glow(pen, colour::red, app.decoration.hurt_glow * 2);
    view_edge_glow(pen, colour::blue, static_cast<int>(app.decoration.drain * 30));
    view_markers(app, project, pen);
    view_charges(*app.session, view_hearts(world, pen), pen);
    for_each<Player, Wands>(world, [&](Entity, const Player& player, const Wands& wands) {
        if (rules_of(world).plan.runes.empty() && wands.runes == Wands{}.runes)
            view_spell(world, wands, player.seat == 2, pen);
        else
            view_wands(rules_of(world), wands, player.seat == 2, pen);
    });
    view_tally(app, pen);
    view_bosses(world, pen);
    view_rewind(app, pen);
}

} // namespace ember
