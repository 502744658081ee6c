#pragma once

#include "engine/timeline.hpp"
#include "game/features/echoes.hpp"
#include "game/features/outcome.hpp"
#include "game/fights.hpp"
#include "game/step.hpp"

namespace ember {

enum class Phase : std::int32_t {
    playing,
    rewinding,
    offering, ///< Every player is down, and time stands still while they may rewind.
    lost,
    picking, ///< Time stands still until one of the offered runes is taken.
};

/// What one player did in a span that was rewound.
struct EchoTrack {
    Ticks first = 0; ///< The world tick of the first pose.
    std::shared_ptr<const std::vector<EchoPose>> poses;

    Ticks end() const { return first + static_cast<Ticks>(poses->size()); }
};

/// The end of a fight that was won, as the first player fought it.
struct Memory {
    explicit Memory(std::vector<EchoPose> recorded);

    std::shared_ptr<const std::vector<EchoPose>> poses;
    std::uint64_t hash = 0; ///< Of the poses, which are too many to hash at every tick.
};

/// The runes in each player's two wands.
using Belongings = std::array<std::array<Mixins, 2>, most_players>;

/// Where a run stands between its levels.
struct Journey {
    std::array<Name, runes_offered> offer{};
    int picker = 1;     ///< The seat that the offer is for.
    int picks_left = 0; ///< For each player, with the one under way.
    int picks_made = 0;
    int furthest_wave = 0;  ///< In this level.
    Belongings at_region{}; ///< As the region was entered.

    static constexpr auto describe()
    {
        return single("journey", "", detail_of<&Journey::offer>("offer", name_of_a("kind")),
                      detail_of<&Journey::picker>("picker", amount("", 1, most_players)),
                      detail_of<&Journey::picks_left>("picks_left", amount("", 0, 8)),
                      detail_of<&Journey::picks_made>("picks_made", amount("", 0, 1e9)),
                      detail_of<&Journey::furthest_wave>("furthest_wave", amount("", 0, 1e9)),
                      detail_of<&Journey::at_region>("at_region", name_of_a("kind")));
    }
};

/// The plain numbers of a session.
struct Standing {
    Ticks tick = 0; ///< The one that users see. Unlike the world's, it never goes back.
    Phase phase = Phase::playing;
    Ticks countdown = 0; ///< What is left of an offer, or of the least that a rewind must go back.
    Ticks furthest = 0;  ///< The latest world tick played.
    Ticks earliest = 0;  ///< The earliest that a rewind can reach.
    int charges = 0;
    int embers = 0; ///< Towards the next charge.
    int rewinds = 0;
    int echoes_made = 0;
    Flag rewind_held;

    static constexpr auto describe()
    {
        constexpr Measure count = amount("", 0, 1e9);
        return single("standing", "", detail_of<&Standing::tick>("tick", count),
                      detail_of<&Standing::phase>("phase", one_of("playing rewinding offering lost picking")),
                      detail_of<&Standing::countdown>("countdown", count),
                      detail_of<&Standing::furthest>("furthest", count),
                      detail_of<&Standing::earliest>("earliest", count),
                      detail_of<&Standing::charges>("charges", amount("", 0, 99)),
                      detail_of<&Standing::embers>("embers", count),
                      detail_of<&Standing::rewinds>("rewinds", count),
                      detail_of<&Standing::echoes_made>("echoes_made", count),
                      detail_of<&Standing::rewind_held>("rewind_held"));
    }
};

/// A run: the world, its recent past, and what survives a rewind.
struct Session : Standing {
    std::shared_ptr<const Rules> rules; ///< The latest, which may be newer than a rewound world's.
    Snapshot world;
    Changes pending;  ///< What the next input will carry.
    Snapshot present; ///< The world with `pending` applied: what users see.
    Timeline<Input> past;
    std::vector<EchoTrack> echoes;
    std::array<std::vector<EchoPose>, most_players> abandoned; ///< By the rewind under way, latest first.

    Journey journey;
    std::vector<Fight> fights; ///< One for each level entered, so never empty.
    std::vector<Memory> memories;
};

constexpr std::size_t default_history_budget = std::size_t{512} << 20;

/// How sessions are run. None of it changes a result.
struct Machine {
    TickOptions tick;
    std::size_t history_budget = default_history_budget;
};

/// Something done to a session between two ticks: a live edit, or new rules.
using Amendment = std::variant<Edit, std::shared_ptr<const Rules>>;

Session begin_session(std::shared_ptr<const Rules> rules, std::uint32_t seed);

/// One tick of the session, in which the world may go forward, go back or stand still.
Session advance(Session session, const AllControls& controls, const Machine& machine = {});

Session amend(Session session, const Amendment& amendment);

/// Works out `present` from `world` and `pending`.
void refresh_present(Session& session);

/// The world of an earlier world tick, from `earliest` on.
Snapshot world_at(const Session& session, Ticks world_tick, const Machine& machine = {});

/// The input that the world would get if it went forward now.
Input next_input(const Session& session, const AllControls& controls);

/// How a player stands in a world, and what they cast.
EchoPose pose_of(const World& world, const Row& player);

/// Numbers the poses, and has them repeated from a world tick on.
void add_track(Session& session, Ticks first, std::vector<EchoPose> poses);

/// `won` only once the run's last level is.
Outcome outcome_of(const Session& session);
int kills_of(const Session& session);
bool can_rewind(const Session& session);
Rewind rewind_rules(const Session& session);

/// Covers everything but the rules and the cached worlds of the past.
std::uint64_t hash_of(const Session& session);

} // namespace ember
