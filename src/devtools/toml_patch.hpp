#pragma once

// Changes to the text of a TOML file that leave its comments, spacing and line endings as they are. Each
// throws BadInput, with a line but no file, for text that is not TOML.

#include <span>
#include <string>
#include <string_view>

namespace ember {

/// Sets `table.key` to a value written as TOML, adding the key or the table if need be. An empty `table` is
/// the top level.
std::string with_value(std::string text, std::string_view table, std::string_view key,
                       std::string_view value);

std::string with_table(std::string text, std::string_view table);
std::string without_table(std::string text, std::string_view table);

/// Makes a top-level list hold these names. Comments within it stay where they are.
std::string with_names(std::string text, std::string_view key, std::span<const std::string> names);

/// Adds one name to a top-level list, or takes it out.
std::string with_name(std::string text, std::string_view key, const std::string& name, bool present);

} // namespace ember
