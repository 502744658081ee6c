#include "content/files.hpp"

#include "content/problem.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace ember {
namespace {

constexpr std::uintmax_t largest_file = std::uintmax_t{1} << 30;

BadInput failure(const Path& path, const std::string& verb, std::error_code cause)
{
    return BadInput({path.string(), 0, "cannot be " + verb + ": " + cause.message()});
}

} // namespace

std::string read_file(const Path& path)
{
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(path, cause);
    if (cause) throw failure(path, "read", cause);
    if (size > largest_file) throw BadInput({path.string(), 0, "is larger than the limit of 1 GiB"});

    std::ifstream file(path, std::ios::binary);
    if (!file) throw failure(path, "read", {errno, std::generic_category()});
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

void write_file(const Path& path, std::string_view bytes)
{
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) throw failure(path, "written", {errno, std::generic_category()});
}

bool is_there(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_folder(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool is_same_file(const Path& one, const Path& other)
{
    std::error_code ignored;
    return std::filesystem::equivalent(one, other, ignored);
}

Path in_full(const Path& path)
{
    return (path.is_absolute() ? path : std::filesystem::current_path() / path).lexically_normal();
}

std::string ending_of(const Path& path)
{
    return boost::to_lower_copy(path.extension().string());
}

std::vector<Path> entries_of(const Path& folder)
{
    std::vector<Path> entries;
    std::error_code gone;
    for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
        if (!entry->path().filename().native().starts_with('.')) entries.push_back(entry->path());
    }
    std::ranges::sort(entries, {}, &Path::native);
    return entries;
}

std::vector<Path> files_at(const Path& path)
{
    std::error_code cause;
    const std::filesystem::file_status status = std::filesystem::status(path, cause);
    if (cause) throw failure(path, "read", cause);
    if (!is_directory(status)) return {path};
    std::vector<Path> files;
    for (const Path& entry : entries_of(path)) {
        // A link to a folder may lead round in a circle.
        if (!is_there(entry) || (is_folder(entry) && is_symlink(entry))) continue;
        std::ranges::move(files_at(entry), std::back_inserter(files));
    }
    return files;
}

} // namespace ember
