#include "content/problem.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

/// A problem quotes a stranger's file, which must neither forge a line nor send the terminal commands.
std::string without_control_codes(std::string_view text)
{
    std::string shown;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        shown += code < 0x20 || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
    }
    return shown;
}

} // namespace

std::string Problem::text() const
{
    if (file.empty()) return message;
    return without_control_codes(file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message);
}

} // namespace ember
