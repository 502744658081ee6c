#pragma once

#include "cli/options.hpp"
#include "screens/app.hpp"

namespace ember {

/// Times in milliseconds.
struct Timings {
    std::vector<float> samples;

    double mean() const;
    double percentile(double part) const;
};

/// Notes the wall time of each update in which the session went on by a tick.
AppFold::Middleware timed(Timings& timings);

/// One line of JSON. `more` is further members, each with a comma before it.
std::string summary_of(const std::optional<Session>& session, const Timings& ticks,
                       const std::string& more = {});

/// Writes `--dump` and `--screenshot`, where they were asked for.
void save_last_moment(const Options& options, const App& app);

} // namespace ember
