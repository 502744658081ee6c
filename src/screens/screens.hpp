#pragma once

// Each screen's state. Its `show` and `update` are in the source file of its name, and its look is in view/.

#include "screens/decoration.hpp"
#include "screens/menu.hpp"

namespace ember {

struct Title {
    Menu menu;
};

/// The runs that can be continued.
struct SavedRuns {
    Menu menu;
    std::string doomed; ///< The id of a run that one more press discards.
};

/// Older runs stay on disk, and come into view as these go.
constexpr int saved_runs_shown = 6;

constexpr Rect saved_run_box(int row)
{
    return {140, 88 + row * 32, 280, 30};
}

struct NewCampaign {
    Menu menu;
    std::optional<std::string> difficulty; ///< Once chosen, where there is a choice of regions too.
};

struct Play {
    Ticks since_victory = 0;
    bool starts_paused = false; ///< A saved run may have been left in the thick of it.
};

struct Pause {
    Menu menu;
    std::string reason; ///< If the player did not ask for it.
    bool is_giving_up = false;
};

/// Waits for player two to press a button on a device of their own.
struct Joining {
    Menu menu;
    Source first = Source::desk; ///< Player one's.
};

/// A small live run that shows what a wand does.
struct Preview {
    Mixins runes{};
    Session start;
    Session session;
    Decoration decoration;
};

/// The choice of one rune in three, and then of its slot.
struct Picking {
    Menu menu;
    std::vector<Preview> previews;
    std::optional<int> card; ///< From 0, once chosen.
    Ticks age = 0;
};

constexpr Rect rune_card(int index)
{
    return {18 + index * 204, 44, 196, 222};
}

/// From 0 to 7.
constexpr Rect wand_slot(int index)
{
    return {186 + index * 26 + index / 4 * 82, 284, 24, 24};
}

/// The last seconds of a lost run, slowly.
struct LastMoments {
    Ticks world_tick = 0;
    Ticks lingered = 0;
};

/// How long a screen that comes unasked takes to arrive. Until it has, a dash or a cast that was meant for
/// the fight chooses nothing.
constexpr Ticks settling_time = 36;

/// After the last boss.
struct Epilogue {
    int page = 0;
    Ticks age = 0; ///< Of the page.
};

constexpr std::array<std::string_view, 4> epilogue_pages{
    "The White Rabbit's watch has stopped, and for once nobody is late.",
    "With all the time in the world, the bunnies find that they would rather nap.",
    "One by one the echoes take their leave. The last stays to wave.", "Thank you for playing."};

/// The run's summary.
struct Ended {
    Menu menu;
    Ticks age = 0;
};

struct OptionsPage {
    Menu menu; ///< The topics, the topic's dials, then the other choices.
    Topic topic = Topic::sound;
};

/// The dial that an item of the options stands for, if any.
const Dial* dial_at(const OptionsPage& page, int item);

constexpr Rect slider_in(Rect row)
{
    return {row.x + row.width - 140, row.y + 6, 100, 4};
}

struct Rebinding {
    Menu menu; ///< Each action's slots, then the other choices.
    bool is_listening = false;
};

constexpr int slots_in_a_row = std::tuple_size_v<Slots>;
constexpr int binding_cells = all_actions.size() * slots_in_a_row;

struct Spellbook {
    Menu menu; ///< The pages, then the way back.
    std::vector<Name> pages;
    std::optional<Preview> preview;
};

struct Scores {
    Menu menu; ///< The boards, then the other choices.
    std::vector<Outing> boards;
    int board = 0;
};

/// Shows a recording.
struct Viewer {
    std::shared_ptr<const Recording> recording;
    float speed = 1;
    bool paused = false;
    bool scrubbing = false;
    std::optional<Ticks> wanted; ///< A seek waits for the next tick, so that a dragging mouse makes only one.
};

constexpr Rect scrub_bar{96, 338, 448, 14};
constexpr Rect pause_button{12, 334, 22, 22};

using Screen = std::variant<Title, Play, Pause, LastMoments, Ended, SavedRuns, NewCampaign, Joining, Picking,
                            Epilogue, OptionsPage, Rebinding, Spellbook, Scores, Viewer>;

} // namespace ember
