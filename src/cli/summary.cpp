#include "cli/summary.hpp"

#include "content/dump.hpp"
#include "content/field_values.hpp"
#include "content/image_file.hpp"
#include "content/paths.hpp"
#include "view/painter.hpp"

#include <fmt/core.h>

#include <chrono>
#include <numeric>

namespace ember {
namespace {

/// Every kind that is there, and those that the level began with even when none is left.
std::string counts_of(const World& world)
{
    std::map<std::string, int> counts;
    const auto name = [&](Name kind) { return std::string(world.definitions->text_of(kind)); };
    for (const Placement& placement : level_of(world).placements) counts[name(placement.kind)] = 0;
    for (const auto& table : world.tables) counts[name(table->archetype->kind)] += table->live();
    std::string text;
    for (const auto& [kind, count] : counts)
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", literal(kind), count);
    return text;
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
    const auto at =
        sorted.begin() + static_cast<std::ptrdiff_t>(part * static_cast<double>(sorted.size() - 1));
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
        R"({{"level": {}, "seed": {}, "ticks": {}, "outcome": "{}", "hash": "{}", "kills": {}, "rewinds": {}, "count": {{{}}}, {}}})",
        literal(level_of(world).name), world.clock.seed, session->tick,
        outcome_names[static_cast<std::size_t>(outcome_of(*session))], hash_text(hash_of(*session)),
        kills_of(*session), session->rewinds, counts_of(world), timing);
}

void save_last_moment(const Options& options, const App& app)
{
    if (options.dump)
        write_file(*options.dump,
                   app.session ? dump_text(*app.session) : "{\"tick\": 0, \"entities\": []}\n");
    if (options.screenshot) save_png(*options.screenshot, Painter().paint(app));
}

} // namespace ember
