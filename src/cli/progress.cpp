#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>

namespace ember {
namespace {

std::int64_t tenths_of_a_second()
{
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(100);
}

} // namespace

// A job that ends within half a second shows nothing.
Progress::Progress(std::string name, std::int64_t steps)
    : what(std::move(name)),
      total(steps),
      is_terminal(isatty(STDERR_FILENO) != 0),
      shown_at(tenths_of_a_second() + 4)
{
}

Progress::~Progress()
{
    clear();
}

void Progress::reach(std::int64_t done)
{
    if (!is_terminal || tenths_of_a_second() <= shown_at) return;
    shown_at = tenths_of_a_second();
    is_shown = true;
    const std::string line = fmt::format("\r{} {}/{}\x1b[K", what, done, total);
    static_cast<void>(std::fputs(line.c_str(), stderr));
}

void Progress::clear()
{
    if (is_shown.exchange(false)) static_cast<void>(std::fputs("\r\x1b[K", stderr));
}

} // namespace ember
