#include "view/hints.hpp"

#include "game/journey.hpp"
#include "view/widgets.hpp"
#include "view/world_view.hpp"

namespace ember {
namespace {

/// A band that opens across the screen, holds, and closes.
void view_banner(std::string_view above, std::string_view title, Ticks age, Ticks life, const Pen& pen)
{
    constexpr int opening = 8;
    constexpr int middle = 84;
    const int full = above.empty() ? 18 : 24;
    const int half = full * lesser(lesser(age, life - age), opening) / opening;
    if (half <= 0) return;
    const int core = greater(pen.width_of(title), pen.width_of(above) / 2) + 8;
    const auto strip = [&](int x, int width, std::uint32_t strength) {
        pen.fill({x, middle - half, width, 2 * half}, faded(colour::ink, strength * 4 / 5));
        for (const int y : {middle - half - 1, middle + half})
            pen.fill({x, y, width, 1}, faded(colour::gold, strength));
    };
    strip(middle_x - core, 2 * core, 255);
    constexpr int fringe = 80;
    for (int out = 0; out < fringe; ++out) {
        for (const int x : {middle_x - core - 1 - out, middle_x + core + out})
            strip(x, 1, 255 * (fringe - out) / fringe);
    }
    if (half < full) return;
    pen.text(above, {middle_x, middle - 20}, {colour::gold, Align::centre});
    pen.text(title, {middle_x, middle + half - 30}, {colour::white, Align::centre, 2});
}

/// `The Orchard  ·  2 of 5`.
std::string place_in_region(const Session& session)
{
    const std::vector<Region>& regions = session.rules->plan.regions;
    if (regions.empty()) return {};
    const int region = region_of(session);
    const int first = regions[region].first;
    const int end = region + 1 < std::ssize(regions) ? regions[region + 1].first
                                                     : static_cast<int>(session.rules->levels.size());
    return regions[region].title + "  ·  " + std::to_string(arena_of(session) - first + 1) + " of " +
           std::to_string(end - first);
}

std::vector<Prompt> prompts_for(Lesson lesson, const Grip& grip)
{
    switch (lesson) {
    case Lesson::move: return {{stick_prompt(grip, Action::up), "Move"}};
    case Lesson::cast:
        if (uses_pad(grip.devices)) return {{stick_prompt(grip, Action::aim_up), "Cast"}};
        return {{prompt_for(grip, Action::fire), "Cast"}};
    case Lesson::dash: return {{prompt_for(grip, Action::dash), "Dash through danger"}};
    case Lesson::rewind: return {rewind_prompt(grip)};
    case Lesson::echo: return {{{}, "Hit what your echo hits!"}};
    case Lesson::wand: return {{prompt_for(grip, Action::wand), "Other wand"}};
    }
    return {};
}

glm::ivec2 first_player_on_canvas(const App& app)
{
    const World& world = *app.session->present;
    const Camera& camera = app.decoration.camera;
    const Projection project{camera_origin(camera, level_of(world).terrain), camera.zoom};
    glm::ivec2 at = canvas_size / 2;
    for_each<Player, Position>(world, [&](Entity, const Player& player, const Position& position) {
        if (player.seat == 1) at = project(position.at);
    });
    return at;
}

void view_lessons(const App& app, const Pen& pen)
{
    glm::ivec2 at = first_player_on_canvas(app);
    at.y = at.y > canvas_size.y - 100 ? at.y - 76 : at.y + 30;
    for (const Lesson lesson : lessons_due(*app.session, app.profile.journal)) {
        view_prompts(prompts_for(lesson, grip_of(app)), at, pen);
        at.y += 19;
    }
}

/// For a few seconds, where there is a device that player one is not using.
void view_invitation(const App& app, const Pen& pen)
{
    const Devices& devices = app.devices;
    const bool has_spare_pad = std::ssize(devices.pads) > (uses_pad(devices) ? 1 : 0);
    const std::optional<Button> button = app.settings.bindings[Action::join][first_pad_slot];
    if (has_spare_pad && button && !devices.second && app.session->furthest < 6 * ticks_per_second)
        view_prompts(std::array{Prompt{label_of(*button, devices, 1), "Player two joins"}},
                     {canvas_size.x, 338}, pen);
}

} // namespace

void view_title_card(const Session& session, const Pen& pen)
{
    constexpr Ticks card_life = 160;
    constexpr Ticks fade = 16;
    const World& world = *session.present;
    const Ticks age = session.fights.back().ticks;
    if (age < fade && session.fights.size() > 1)
        pen.fill(whole_canvas, faded(colour::ink, 255 * (fade - age) / fade));
    const Ticks clear_for = single_of<Tally>(world).clear_for;
    if (clear_for > 0)
        view_banner({}, session.fights.back().hearts_lost == 0 ? "Not a scratch!" : "Clear!", clear_for,
                    lap_of_honour, pen);
    else if (session.phase == Phase::playing)
        view_banner(place_in_region(session), level_of(world).title, age, card_life, pen);
}

void view_hints(const App& app, const Pen& pen)
{
    if (app.settings.hints == 0 || single_of<Tally>(*app.session->present).clear_for > 0) return;
    view_invitation(app, pen);
    const bool is_news = !app.profile.journal.lessons.contains(std::string(lesson_name(Lesson::rewind)));
    if (is_news && is_teaching_rewind(*app.session) && app.session->phase == Phase::playing)
        view_prompts(std::array{rewind_prompt(grip_of(app))},
                     {middle_x, first_player_on_canvas(app).y < 140 ? 260 : 84}, pen, 2);
    else
        view_lessons(app, pen);
}

} // namespace ember
