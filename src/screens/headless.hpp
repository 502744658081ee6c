#pragma once

#include "game/script.hpp"
#include "screens/app.hpp"

namespace ember {

/// The same fold that players run, fed ticks as fast as it takes them.
struct HeadlessRun {
    Session start;
    Pilot pilot;
    Ticks until = 0;
    bool stops_at_outcome = true;
    std::shared_ptr<const Media> media; ///< Given where pictures will be taken.
    Machine machine;
    std::vector<AppFold::Middleware> middleware;
    std::function<bool()> is_cut_short; ///< Asked before each tick, if given.
};

App run_headless(const HeadlessRun& run);

/// An app with no screen yet, for a run or a recording to be loaded into.
App app_for(Audience audience, std::shared_ptr<const Media> media);

} // namespace ember
