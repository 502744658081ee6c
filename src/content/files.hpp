#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace ember {

using Path = std::filesystem::path;

/// Gives a file's bytes, or throws BadInput. Readers take one of these instead of opening files, so that a
/// mod can overlay them, a recording can carry them and hot reload can watch them.
using ReadFile = std::function<std::string(const Path&)>;

/// Reads a regular file from disk.
std::string read_file(const Path& path);

/// Writes a whole file, or throws BadInput.
void write_file(const Path& path, std::string_view bytes);

} // namespace ember
