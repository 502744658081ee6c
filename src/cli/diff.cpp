#include "cli/setup.hpp"
#include "game/verify.hpp"

#include <fmt/core.h>

namespace ember {

int run_diff(const Options& options)
{
    const Recording first = open_recording(options, options.paths[0], false);
    const Recording second = open_recording(options, options.paths[1], false);
    const std::string difference = first_difference(first, second);
    if (difference.empty())
        fmt::print("the recordings are the same, to tick {}\n", first.last_tick());
    else
        fmt::print("{}\n", difference);
    return difference.empty() ? exit_status::fine : exit_status::failed;
}

} // namespace ember
