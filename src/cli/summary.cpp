#include "cli/summary.hpp"

#include "content/dump.hpp"
#include "content/field_values.hpp"
#include "content/image_file.hpp"
#include "content/paths.hpp"
#include "game/features/counts_as.hpp"
#include "game/journey.hpp"
#include "view/painter.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace ember {
namespace {

/// Every kind that is there, and those that the level began with even when none is left.
std::string counts_of(const World& world)
{
    std::map<std::string, int> counts;
    const auto name = [&](Name kind) {
        return std::string(world.definitions->text_of(counted_kind(world.definitions->kinds, kind)));
    };
    for (const Placement& placement : level_of(world).placements) counts[name(placement.kind)] = 0;
    for (const auto& table : world.tables) counts[name(table->archetype->kind)] += table->live();
    std::string text;
    for (const auto& [kind, count] : counts)
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", literal(kind), count);
    return text;
}

std::string figures_of(const Fight& fight)
{
    return fmt::format(R"("hearts_lost": {}, "damage": {}, "rewinds": {}, "paradoxes": {}, "most_foes": {})",
                       fight.hearts_lost, fight.damage, fight.rewinds, fight.paradoxes, fight.most_foes);
}

/// For a run that has runes to pick: each level's figures, and the first player's runes.
std::string journey_of(const Session& session)
{
    const Rules& rules = *session.rules;
    if (rules.plan.goal == Goal::level) return {};
    std::vector<std::string> arenas;
    arenas.reserve(session.fights.size());
    for (const Fight& fight : session.fights) {
        const Level& level = *rules.levels[lesser<std::size_t>(fight.level, rules.levels.size() - 1)];
        arenas.push_back(fmt::format(R"({{"level": {}, "cleared": {}, "ticks": {}, "kills": {}, {}}})",
                                     literal(level.name), fight.cleared > 0, fight.ticks, fight.kills,
                                     figures_of(fight)));
    }
    std::vector<std::string> runes;
    const Wands wands = wands_of(session, 1).value_or(Wands{});
    for (const Mixins& wand : wands.runes) {
        for (const Name rune : wand) runes.push_back(literal(std::string(rules.text_of(rune))));
    }
    return fmt::format(R"(, "difficulty": {}, "region": {}, "wave": {}, "runes": [{}], "arenas": [{}])",
                       literal(rules.plan.difficulty), region_of(session) + 1,
                       wave_status(*session.present).wave, fmt::join(runes, ", "), fmt::join(arenas, ", "));
}

} // namespace

double Timings::mean() const
{
    return samples.empty()
               ? 0
               : std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double Timings::percentile(double part) const
{
    if (samples.empty()) return 0;
    std::vector<float> sorted = samples;
    // Rounding up, so that a short run's one stall shows.
    const auto at = sorted.begin() +
                    static_cast<std::ptrdiff_t>(std::ceil(part * static_cast<double>(sorted.size() - 1)));
    std::ranges::nth_element(sorted, at);
    return *at;
}

AppFold::Middleware timed(Timings& timings)
{
    return [&timings](AppFold::Update inner) -> AppFold::Update {
        return [&timings, next = std::move(inner)](App app, const Event& event) {
            const Ticks before = app.session ? app.session->tick : -2;
            const auto start = std::chrono::steady_clock::now();
            AppFold::Updated updated = next(std::move(app), event);
            if (updated.state.session && updated.state.session->tick == before + 1) {
                timings.samples.push_back(
                    std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start)
                        .count());
            }
            return updated;
        };
    };
}

std::string summary_of(const std::optional<Session>& session, const Timings& ticks, const std::string& more)
{
    const std::string timing = fmt::format(R"("tick_ms": {{"mean": {:.5f}, "p99": {:.5f}}}{})", ticks.mean(),
                                           ticks.percentile(0.99), more);
    if (!session)
        return R"({"level": null, "seed": 0, "ticks": 0, "outcome": "running", "hash": null, "kills": 0, "count": {}, )" +
               timing + "}";
    const World& world = *session->present;
    return fmt::format(
        R"({{"level": {}, "seed": {}, "ticks": {}, "outcome": "{}", "hash": "{}", "kills": {}, "count": {{{}}}, "score": {}, {}{}, {}}})",
        literal(level_of(world).name), world.clock.seed, session->tick,
        outcome_names[static_cast<std::size_t>(outcome_of(*session))], hash_text(hash_of(*session)),
        kills_of(*session), counts_of(world), score_of(*session), figures_of(totals_of(*session)),
        journey_of(*session), timing);
}

void save_last_moment(const Options& options, const App& app)
{
    if (options.dump)
        write_file(*options.dump,
                   app.session ? dump_text(*app.session) : "{\"tick\": 0, \"entities\": []}\n");
    if (options.screenshot) save_png(*options.screenshot, Painter().paint(app));
}

} // namespace ember
