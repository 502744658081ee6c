#include "cli/shell.hpp"

namespace ember {

int run_play(const Options& options)
{
    return run_shell(options, nullptr);
}

} // namespace ember
