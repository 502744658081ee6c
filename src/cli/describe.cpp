#include "content/describe.hpp"

#include "cli/setup.hpp"

#include <fmt/core.h>

namespace ember {

int run_describe(const Options& options)
{
    fmt::print("{}\n", describe_file(options.paths[0], find_assets(options.assets).reader()));
    return exit_status::fine;
}

} // namespace ember
