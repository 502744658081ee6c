#include "screens/runs.hpp"

namespace ember {
namespace {

Transition resume_run(Turn& turn, const std::string& id)
{
    turn.effects.emplace_back(ResumeRun{id});
    return {};
}

Choice continue_choice(const std::vector<SavedRun>& runs)
{
    if (runs.size() > 1)
        return {{"Continue", {}, "You have " + std::to_string(runs.size()) + " runs under way."},
                open_screen<SavedRuns>};
    return {{"Continue", {}, outing_title(runs[0].outing) + "  ·  " + runs[0].place},
            [id = runs[0].id](Turn& turn) { return resume_run(turn, id); }};
}

Choices title_choices(const App& app)
{
    const auto start = [](Mode mode) { return [mode](Turn& turn) { return load_run(turn, mode); }; };
    Choices choices{
        {{"Campaign", {}, "Burn your way down to the White Rabbit."}, open_screen<NewCampaign>},
        {{"Classic", {}, "One meadow, a hundred bunnies, and the clock."}, start(Mode::classic)},
        {{"Endless", {}, "They keep coming until you fall."}, start(Mode::endless)},
        {{"Daily", {}, "Today's Endless, beside the ghost of your best try."}, start(Mode::daily)},
        {{"Spellbook", {}, "The runes you have held, and what they make together."}, open_screen<Spellbook>},
        {{"Scores", {}, "Your best runs, and a replay of the last."}, open_screen<Scores>},
        {{"Options", {}, "Sound, display, assists and controls."}, open_screen<OptionsPage>},
        {{"Quit", {}, "The bunnies will wait."}, leave_game},
    };
    if (!app.profile.saved_runs.empty())
        choices.insert(choices.begin(), continue_choice(app.profile.saved_runs));
    const int top = 322 - static_cast<int>(choices.size()) * menu_row;
    return in_a_column(std::move(choices), {canvas_size.x / 2, top}, 108);
}

Choices saved_run_choices(SavedRuns& screen, const App& app)
{
    const std::vector<SavedRun>& runs = app.profile.saved_runs;
    Choices choices;
    for (int row = 0; row < lesser(static_cast<int>(runs.size()), saved_runs_shown); ++row) {
        const std::string& id = runs[row].id;
        const auto discard = [&screen, id](Turn& turn) {
            if (std::exchange(screen.doomed, id) == id) turn.effects.emplace_back(DiscardRun{id});
            return Transition{};
        };
        choices.push_back({{{}, saved_run_box(row)}, [id](Turn& turn) { return resume_run(turn, id); }});
        choices.push_back(
            {{screen.doomed == id ? "For good?" : "Discard", {424, saved_run_box(row).y, 76, 30}}, discard});
    }
    choices.push_back(back_choice(row_box({canvas_size.x / 2, 288}, 0, 100)));
    return choices;
}

int furthest_region(const App& app, const std::string& difficulty)
{
    const auto& reached = app.profile.journal.regions;
    const auto found = reached.find(difficulty);
    return found == reached.end() ? 0
                                  : lesser(found->second, static_cast<int>(app.almanac->regions.size()) - 1);
}

Transition start_campaign(Turn& turn, const std::string& difficulty, int region)
{
    Outing outing(Mode::campaign);
    outing.difficulty = difficulty;
    outing.region = region;
    return load_run(turn, outing);
}

Choice difficulty_choice(const Almanac::Entry& difficulty)
{
    return {{difficulty.title, {}, difficulty.about}, [name = difficulty.name](Turn& turn) {
                return furthest_region(turn.app, name) > 0 ? push(NewCampaign{{}, name})
                                                           : start_campaign(turn, name, 0);
            }};
}

Choices campaign_choices(const NewCampaign& campaign, const App& app)
{
    Choices choices;
    if (!campaign.difficulty)
        std::ranges::transform(app.almanac->difficulties, std::back_inserter(choices), difficulty_choice);
    for (int region = 0; campaign.difficulty && region <= furthest_region(app, *campaign.difficulty);
         ++region) {
        choices.push_back(
            {{app.almanac->regions[region].title,
              {},
              region == 0 ? "From the beginning." : "You pick a few runes to begin with."},
             [&campaign, region](Turn& turn) { return start_campaign(turn, *campaign.difficulty, region); }});
    }
    choices.push_back(back_choice());
    return in_a_column(std::move(choices), {canvas_size.x / 2, 210});
}

} // namespace

void show(Title& title, Turn& turn)
{
    App& app = turn.app;
    fill(title.menu, title_choices(app));
    app.session.reset();
    app.run = {};
    app.decoration = {};
    app.devices.second.reset();
}

Transition update(Title& title, Turn& turn, const Event& event)
{
    const Choices choices = title_choices(turn.app);
    // Escape only offers the way out, so that one press too many does not close the game.
    if (nav_of(event) == Nav::back) title.menu.selected = static_cast<int>(choices.size()) - 1;
    return choose_from(title.menu, choices, turn, event);
}

void show(SavedRuns& runs, Turn& turn)
{
    fill(runs.menu, saved_run_choices(runs, turn.app));
}

Transition update(SavedRuns& runs, Turn& turn, const Event& event)
{
    if (goes_back(event, turn.effects) || turn.app.profile.saved_runs.empty()) return pop();
    const int before = runs.menu.selected;
    Transition next = choose_from(runs.menu, saved_run_choices(runs, turn.app), turn, event);
    if (runs.menu.selected != before) runs.doomed.clear();
    show(runs, turn);
    return next;
}

void show(NewCampaign& campaign, Turn& turn)
{
    const auto& difficulties = turn.app.almanac->difficulties;
    if (campaign.menu.items.empty() && !campaign.difficulty)
        campaign.menu.selected =
            static_cast<int>(std::ranges::find(difficulties, Outing().difficulty, &Almanac::Entry::name) -
                             difficulties.begin());
    fill(campaign.menu, campaign_choices(campaign, turn.app));
}

Transition update(NewCampaign& campaign, Turn& turn, const Event& event)
{
    if (goes_back(event, turn.effects)) return pop();
    return choose_from(campaign.menu, campaign_choices(campaign, turn.app), turn, event);
}

} // namespace ember
