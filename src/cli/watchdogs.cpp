#include "cli/watchdogs.hpp"

#include "engine/hash.hpp"
#include "engine/tidy.hpp"
#include "game/divergence.hpp"
#include "game/invariants.hpp"
#include "store/session_codec.hpp"

namespace ember {
namespace {

std::string doubt_tick(const World& before, const Session& after)
{
    const Input& input = after.past.input_at(before.clock.now);
    const World copy = shuffled(saved_and_loaded(before), static_cast<std::uint32_t>(after.tick));
    if (hash_of(step(copy, input)) == hash_of(*after.world)) return {};
    const std::optional<Divergence> found = find_divergence(before, input, copy, input);
    return "tick " + std::to_string(after.tick) + " depends on more than the world and its input: " +
           (found ? found->text(*after.rules) : "it comes out differently each time it is run");
}

/// The first tick at which the script breaks an invariant, if it does by `ticks`.
std::optional<Ticks> breaking_tick(const Session& start, const Script& script, Ticks ticks)
{
    std::string problem;
    const App app = run_headless(
        {start, scripted_pilot(script), ticks, true, nullptr, {}, {checking_invariants(problem)}, [&] {
             return !problem.empty();
         }});
    return problem.empty() ? std::nullopt : std::optional(app.session->tick);
}

class Shrinker {
public:
    Shrinker(const Session& from, Shrunk failing) : best(std::move(failing)), start(&from) {}

    /// Whole controls, such as every dash.
    void drop_controls()
    {
        for (int word = 0; word < record_type<Controls>().words(); ++word) {
            Script simpler = best.script;
            for (auto& [tick, controls] : simpler)
                std::memset(reinterpret_cast<std::byte*>(controls.data()) + word * sizeof(Word), 0,
                            sizeof(Word));
            keep_if_failing(std::move(simpler));
        }
    }

    /// Runs of rows, from half of them down to one.
    void drop_rows()
    {
        for (std::ptrdiff_t run = std::ssize(best.script); run > 0; run /= 2) {
            for (std::ptrdiff_t first = 0; first < std::ssize(best.script);) {
                Script shorter = best.script;
                shorter.erase(std::next(shorter.begin(), first),
                              std::next(shorter.begin(), lesser(first + run, std::ssize(shorter))));
                if (!keep_if_failing(std::move(shorter))) first += run;
            }
        }
    }

    Shrunk best;

private:
    bool keep_if_failing(Script script)
    {
        constexpr std::int64_t patience = 3'000'000; // ticks
        const std::optional<Ticks> tick =
            (spent += best.ticks) < patience ? breaking_tick(*start, script, best.ticks) : std::nullopt;
        if (!tick) return false;
        script.erase(script.lower_bound(*tick), script.end());
        best = {std::move(script), *tick};
        return true;
    }

    const Session* start;
    std::int64_t spent = 0;
};

} // namespace

AppFold::Middleware paranoid(std::string& problem)
{
    return AppFold::observe([&problem, before = Snapshot{}](const App& app) mutable {
        const Session& session = *app.session;
        const bool went_forward =
            before && session.world->clock.now == before->clock.now + 1 && !session.past.empty();
        if (went_forward && problem.empty()) problem = doubt_tick(*before, session);
        before = session.world;
    });
}

AppFold::Middleware checking_invariants(std::string& problem)
{
    return AppFold::observe([&problem](const App& app) {
        const std::optional<Breach> breach = problem.empty() ? broken_invariant(*app.session) : std::nullopt;
        if (breach)
            problem = "tick " + std::to_string(app.session->tick) + " breaks an invariant: " + breach->path +
                      " " + breach->message;
    });
}

AppFold::Middleware noting_controls(Script& script)
{
    return [&script](AppFold::Update inner) -> AppFold::Update {
        return [&script, next = std::move(inner)](App app, const Event& event) {
            const auto* tick = std::get_if<Tick>(&event);
            if (tick != nullptr && tick->piloted &&
                (script.empty() || script.rbegin()->second != *tick->piloted))
                script[app.session->tick] = *tick->piloted;
            return next(std::move(app), event);
        };
    };
}

Shrunk shrink(const Session& start, Script script, Ticks ticks)
{
    Shrinker shrinker(start, {std::move(script), ticks});
    for (int round = 0; round < 2; ++round) {
        shrinker.drop_rows();
        shrinker.drop_controls();
    }
    return std::move(shrinker.best);
}

} // namespace ember
