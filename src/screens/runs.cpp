#include "screens/runs.hpp"

#include "game/journey.hpp"
#include "game/spellbook.hpp"
#include "screens/steering.hpp"

namespace ember {
namespace {

void leave_footstep(Footprints& trail, const World& world)
{
    Footstep step;
    for_each<Player, Position, Heading, Pose>(world,
                                              [&](Entity, const Player& player, const Position& position,
                                                  const Heading& heading, const Pose& pose) {
                                                  if (player.seat == 1)
                                                      step = {position.at, pose.act, heading.way.x < 0};
                                              });
    trail.add(step);
}

void note_spells(Turn& turn)
{
    App& app = turn.app;
    const Rules& rules = *app.session->rules;
    Journal news;
    for_each<Wands>(*app.session->present, [&](Entity, const Wands& wands) {
        for (const Mixins& wand : wands.runes) {
            for (const Name rune : wand) {
                if (rune != Name::none) news.spells.emplace(rules.text_of(rune));
            }
            for (const Name found : discoveries_in(rules, wand)) {
                const auto [name, is_first] = news.spells.emplace(rules.text_of(found));
                if (!is_first || app.profile.journal.spells.contains(*name)) continue;
                tell(app, "New in your spellbook: " + std::string(title_of(rules, found)));
                turn.effects.emplace_back(PlaySound{.sound = name_of("discovery"), .in_tune = true});
            }
        }
    });
    note_down(turn, news);
}

void note_progress(Turn& turn, const Standing& before, int arena_before)
{
    constexpr Ticks between_saves = 60 * ticks_per_second;
    App& app = turn.app;
    const Session& session = *app.session;
    const bool has_picked = before.phase == Phase::picking;
    const bool has_arrived = arena_of(session) != arena_before;
    if (has_picked) note_spells(turn);
    if (has_arrived) note_down(turn, {{}, {}, {{app.run.outing.difficulty, region_of(session)}}});
    if (has_picked || has_arrived || session.tick % between_saves == 0) save_run(turn);
    if (app.run.outing.mode == Mode::daily && !has_picked) leave_footstep(app.run.trail, *session.present);
}

/// A run that is over is scored, and any other is saved.
void put_away(Turn& turn)
{
    if (turn.app.run.is_open && outcome_of(*turn.app.session) != Outcome::running) end_run(turn);
    save_run(turn);
    turn.app.run.is_open = false;
}

} // namespace

Transition begin_run(Turn& turn, const RunLoaded& loaded)
{
    App& app = turn.app;
    app.session = *loaded.session;
    app.run = {loaded.outing, app.audience == Audience::player, loaded.trail, loaded.ghost, {}};
    app.decoration = cut_to({}, app.session->present);
    turn.effects.emplace_back(Began{loaded.is_resumed});
    // Play then asks player two for a device.
    if (wands_of(*app.session, 2) && !app.devices.second) app.devices.second = Source::nowhere;
    return reset_to(Play{0, loaded.is_resumed});
}

void advance_run(Turn& turn, const AllControls& controls)
{
    App& app = turn.app;
    const Standing before = *app.session;
    const int arena_before = arena_of(*app.session);
    *app.session = advance(std::move(*app.session), controls, turn.machine);
    turn.effects.emplace_back(Advanced{controls});
    if (app.audience != Audience::none) decorate(app.decoration, before, *app.session, turn.effects);
    if (app.audience != Audience::player || app.piloted) return;
    rumble(app, before, turn.effects);
    for (const Lesson lesson : practise(app.run.practice, *app.session, controls))
        note_down(turn, {{}, {std::string(lesson_name(lesson))}, {}});
    note_progress(turn, before, arena_before);
}

void save_run(Turn& turn)
{
    const App& app = turn.app;
    if (!app.run.is_open || app.run.outing.mode == Mode::as_launched || app.piloted) return;
    turn.effects.emplace_back(SuspendRun{app.run.outing, std::make_shared<const Session>(*app.session),
                                         std::make_shared<const Footprints>(app.run.trail)});
}

void end_run(Turn& turn)
{
    App& app = turn.app;
    if (!std::exchange(app.run.is_open, false)) return;
    const Score score = score_so_far(app);
    if (score.outing.ranked) add_score(app.profile.scores, score);
    turn.effects.emplace_back(RunEnded{std::make_shared<const Ghost>(Ghost{score, app.run.trail})});
}

Score score_so_far(const App& app)
{
    const Session& session = *app.session;
    const Fight totals = totals_of(session);
    Score score{app.run.outing,
                outcome_of(session) == Outcome::won,
                score_of(session),
                totals.cleared,
                kills_of(session),
                totals.ticks,
                wands_of(session, 2) ? 2 : 1};
    score.outing.ranked = score.outing.ranked && score.outing.mode != Mode::as_launched && score.points > 0;
    return score;
}

std::string outing_title(const Outing& outing)
{
    std::string title(mode_names.at(static_cast<std::size_t>(outing.mode)));
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    if (outing.mode == Mode::campaign) return title + " (" + outing.difficulty + ")";
    return outing.mode == Mode::daily ? title + " " + date_text(outing.date) : title;
}

std::string date_text(int date)
{
    const std::string digits = std::to_string(date);
    return digits.size() == 8 ? digits.substr(0, 4) + '-' + digits.substr(4, 2) + '-' + digits.substr(6) : "";
}

Transition load_run(Turn& turn, const Outing& outing)
{
    turn.effects.emplace_back(LoadRun{outing});
    return {};
}

Transition play_again(Turn& turn)
{
    end_run(turn);
    Outing outing = turn.app.run.outing;
    outing.region = 0;
    return load_run(turn, outing);
}

Transition watch_last_run(Turn& turn)
{
    turn.effects.emplace_back(LoadLastRecording{});
    return {};
}

Transition go_to_title(Turn& turn)
{
    put_away(turn);
    return reset_to(Title{});
}

Transition leave_game(Turn& turn)
{
    put_away(turn);
    return quit();
}

} // namespace ember
