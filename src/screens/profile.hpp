#pragma once

// What the game remembers of its player from one launch to the next, apart from the settings.

#include "game/features/animation.hpp"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace ember {

enum class Mode { campaign, classic, endless, daily, as_launched };
constexpr std::array<std::string_view, 5> mode_names{"campaign", "classic", "endless", "daily", "custom"};

/// Which run to play.
struct Outing {
    Outing(Mode chosen = Mode::classic) : mode(chosen) {}

    Mode mode;
    std::string difficulty = "normal";
    int region = 0;     ///< Where a campaign starts, from 0.
    int date = 0;       ///< When it began, as YYYYMMDD. It is a Daily's seed.
    bool ranked = true; ///< False where the rules were changed, or the player is not a person.

    bool operator==(const Outing&) const = default;
};

/// It only ever grows, so two copies of the game can both add to it.
struct Journal {
    std::set<std::string> spells;       ///< The runes held and the discoveries made, by kind.
    std::set<std::string> lessons;      ///< The controls that need no more hints.
    std::map<std::string, int> regions; ///< The furthest reached, by difficulty.

    void add(const Journal& other);
    bool operator==(const Journal&) const = default;
};

/// How a finished run went.
struct Score {
    Outing outing;
    bool won = false;
    std::int64_t points = 0;
    int arenas = 0; ///< Cleared.
    int kills = 0;
    Ticks time = 0;
    int players = 1;

    bool operator==(const Score&) const = default;
};

constexpr std::size_t scores_on_a_board = 5;

bool is_better(const Score& one, const Score& other);

/// The scores that a run of this outing competes with, best first.
std::vector<Score> board_for(const Outing& outing, const std::vector<Score>& scores);

/// Drops what falls off its board.
void add_score(std::vector<Score>& scores, const Score& score);

/// A run that can be continued.
struct SavedRun {
    std::string id;
    Outing outing;
    std::string place;
    Ticks time = 0;
    std::int64_t saved_at = 0; ///< In microseconds since 1970.
};

struct Footstep {
    Vec2 at{};
    Act act = Act::idle;
    Flag faces_left;

    static constexpr auto describe()
    {
        return single("footstep", "", detail_of<&Footstep::at>("at", pixels(-1e6, 1e6)),
                      detail_of<&Footstep::act>("act", acts), detail_of<&Footstep::faces_left>("faces_left"));
    }
};

/// Where a player was at each tick. Copies share all but the last few steps, since the app is copied often.
class Footprints {
public:
    void add(Footstep step);
    int size() const { return static_cast<int>(pages.size() * page_size + open.size()); }
    const Footstep& operator[](std::size_t index) const;

private:
    static constexpr std::size_t page_size = 512;
    std::vector<std::shared_ptr<const std::vector<Footstep>>> pages;
    std::vector<Footstep> open;
};

/// The best try at one day's Daily.
struct Ghost {
    Score score;
    Footprints trail;
};

struct Profile {
    Journal journal;
    std::vector<Score> scores;
    std::vector<SavedRun> saved_runs; ///< Newest first.
    int today = 0;
};

} // namespace ember
