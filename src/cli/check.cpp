#include "content/check.hpp"

#include "cli/setup.hpp"
#include "platform/audio.hpp"

#include <fmt/core.h>

namespace ember {

int run_check(const Options& options)
{
    const Library library = library_for(options);
    const Problems problems = options.paths.empty() ? check_assets(library, check_sounds)
                                                    : check_files(library, options.paths, check_sounds);
    for (const Problem& problem : problems) fmt::print("{}\n", problem.text());
    return problems.empty() ? exit_status::fine : exit_status::failed;
}

} // namespace ember
