#include "game/journey.hpp"
#include "screens/prompts.hpp"
#include "support/sitting.hpp"

namespace ember::test {
namespace {

/// The items that these four buttons reach from where the selection is.
std::set<int> reachable_items(const Sitting& start, const std::array<Button, 4>& ways)
{
    std::set<int> seen{start.menu().selected};
    for (std::vector<Sitting> open{start}; !open.empty();) {
        const Sitting from = open.back();
        open.pop_back();
        for (const Button way : ways) {
            Sitting next = from;
            next.effects.clear();
            next.tap(way);
            const bool is_same_page = next.menu().items.size() == start.menu().items.size();
            if (is_same_page && seen.insert(next.menu().selected).second) open.push_back(next);
        }
    }
    return seen;
}

TEST(Menus, EveryItemIsWithinReachOfKeysAndPadAndTheMouseCanLeave)
{
    const std::vector<std::vector<std::string>> routes{
        {"Campaign"}, {"Spellbook"}, {"Scores"}, {"Options", "Controls", "Change buttons…"}};
    for (const std::vector<std::string>& route : routes) {
        SCOPED_TRACE(route.back());
        Sitting game;
        for (const std::string& label : route) game.choose(label);
        EXPECT_EQ(reachable_items(game, {key::up, key::down, key::left, key::right}).size(),
                  game.menu().items.size());
        EXPECT_EQ(reachable_items(game, {pad::up, pad::down, pad::left, pad::right}).size(),
                  game.menu().items.size());
        while (!game.is_on<Title>()) game.choose("Back");
    }
}

TEST(Menus, EveryDialTurnsByKeysAloneAndByMouseAlone)
{
    Sitting keys;
    Sitting pointer;
    for (Sitting* game : {&keys, &pointer}) game->choose("Options");
    for (const Dial& dial : dials()) {
        SCOPED_TRACE(dial.label);
        const int usual = Settings{}.*dial.value;
        while (std::get<OptionsPage>(keys.app.screens.back()).topic != dial.topic) keys.tap(key::tab);
        for (int presses = 0; presses < 20 && keys.selected() != dial.label; ++presses) keys.tap(key::down);
        keys.tap(key::left);
        EXPECT_NE(keys.app.settings.*dial.value, usual);

        pointer.choose(topic_names[static_cast<int>(dial.topic)]);
        const Rect slider =
            slider_in(std::ranges::find(pointer.menu().items, dial.label, &Menu::Item::label)->box);
        pointer.click({slider.x, slider.y, 2, 2});
        EXPECT_EQ(pointer.app.settings.*dial.value,
                  dial.words.empty() ? dial.range().least : (usual + 1) % std::ssize(dial.words));
    }
    EXPECT_EQ(*keys.asked<SettingsChanged>().back().after, keys.app.settings);
}

TEST(Menus, AReboundKeyActsAndItsClashIsKnown)
{
    Sitting game(yard());
    game.tap(key::escape);
    for (const char* label : {"Options", "Controls", "Change buttons…"}) game.choose(label);
    const Rect dash = game.menu().items[static_cast<int>(Action::dash) * slots_in_a_row].box;
    for (const Button answer : {key::letter('E'), key::escape, pad::a}) {
        game.click(dash);
        game.tap(answer);
    }
    EXPECT_EQ(game.app.settings.bindings.conflict(Action::dash, 0), Action::wand);
    EXPECT_EQ(prompt_for(grip_of(game.app), Action::dash), "E");
    for (int screens = 0; screens < 3; ++screens) game.tap(key::escape);
    for (const auto& [button, dashes] : {std::pair(key::space, false), {key::letter('E'), true}}) {
        game.tap(button);
        game.wait(1);
        EXPECT_EQ(game.controls().dash, dashes);
    }
}

TEST(Menus, TheUsualButtonsDoNotClash)
{
    for (const ActionName& each : all_actions) {
        for (int slot = 0; slot < slots_in_a_row; ++slot)
            EXPECT_EQ(Bindings().conflict(each.action, slot), std::nullopt);
    }
}

TEST(Menus, DiscardingASavedRunTakesTwoPresses)
{
    Sitting game;
    game.send(SavedRunsFound{{{"newer", {}, "", 0, 2}, {"older", {}, "", 0, 1}}});
    game.choose("Continue");
    game.choose("Discard");
    EXPECT_TRUE(game.asked<DiscardRun>().empty());
    game.choose("For good?");
    EXPECT_EQ(game.asked<DiscardRun>().at(0).id, "newer");
    game.click(game.menu().items[2].box);
    EXPECT_EQ(game.asked<ResumeRun>().at(0).id, "older");
}

TEST(Menus, OnlyRegionsReachedAtThatDifficultyAreOffered)
{
    Sitting game;
    game.app.profile.journal.regions["hard"] = 1;
    game.choose("Campaign");
    game.choose("Hard");
    EXPECT_THROW(game.choose("The Clockworks"), std::runtime_error);
    game.choose("The Warren");
    EXPECT_EQ(level_of(*game.app.session->present).name, "warren_1");
    EXPECT_EQ(game.app.session->rules->plan.difficulty, "hard");
}

} // namespace
} // namespace ember::test
