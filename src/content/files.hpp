#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ember {

using Path = std::filesystem::path;

/// Gives a file's bytes, or throws BadInput. Readers take one of these instead of opening files, so that a
/// mod can overlay them, a recording can carry them and hot reload can watch them.
using ReadFile = std::function<std::string(const Path&)>;

/// Reads a regular file from disk.
std::string read_file(const Path& path);

/// Writes a whole file, or throws BadInput.
void write_file(const Path& path, std::string_view bytes);

// Each of these three is false where the answer cannot be had.
bool is_there(const Path& path);
bool is_folder(const Path& path);
bool is_same_file(const Path& one, const Path& other);

/// From the root, with no `.` or `..` in it.
Path in_full(const Path& path);

/// The extension in lower case, with its dot.
std::string ending_of(const Path& path);

/// What a folder holds, in order, without the hidden files that editors leave; nothing if it is not there.
std::vector<Path> entries_of(const Path& folder);

/// The files at a path: itself, or those in and below a folder, in order. Throws BadInput if it is not there.
std::vector<Path> files_at(const Path& path);

} // namespace ember
