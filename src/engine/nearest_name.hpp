#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ember {

/// "unknown field 'sped'; did you mean 'speed'?", with the known name that takes the fewest edits.
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known);

/// Whether one letter added, dropped or changed makes one of the other.
bool is_near_miss(std::string_view name, std::string_view known);

} // namespace ember
