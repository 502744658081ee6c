#include "content/files.hpp"

#include "content/problem.hpp"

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

} // namespace ember
