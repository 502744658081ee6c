#include "content/tiled/layer_data.hpp"

#include "content/problem.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>

namespace ember::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

Gids gids_from_csv(const TreeNode& data)
{
    Gids gids;
    for (std::string_view rest = data.value; !without_spaces_round(rest).empty();) {
        const std::size_t length = std::min(rest.find(','), rest.size());
        const std::string_view word = without_spaces_round(rest.substr(0, length));
        const auto [end, error] =
            std::from_chars(word.data(), word.data() + word.size(), gids.emplace_back());
        if (error != std::errc{} || end != word.data() + word.size()) {
            const auto line = data.line + std::count(data.value.data(), word.data(), '\n');
            throw BadInput({data.file->string(), static_cast<int>(line),
                            quoted_excerpt(word) + " is not a tile number"});
        }
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    return gids;
}

/// Whether the zlib or gzip stream `packed` fills `out` exactly.
bool inflates_to(std::string& packed, std::span<std::byte> out)
{
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool ended =
        inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0;
}

Gids gids_from_base64(const TreeNode& data, const std::string& compression, std::size_t count)
{
    std::string bytes = from_base64(data.value, data);
    // The layer's size bounds the output, however much the stream would yield.
    Gids gids(count);
    const std::span<std::byte> out = std::as_writable_bytes(std::span(gids));
    bool filled = false;
    if (compression.empty()) {
        filled = bytes.size() == out.size();
        if (filled) std::ranges::copy(std::as_bytes(std::span(bytes)), out.begin());
    } else if (compression == "zlib" || compression == "gzip") {
        filled = inflates_to(bytes, out);
    } else if (compression == "zstd") {
        filled = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size()) == out.size();
    } else {
        data.refuse(fmt::format("the compression {} is not zlib, gzip or zstd", quoted_excerpt(compression)));
    }
    if (!filled)
        data.refuse(fmt::format("the {} data is damaged, or does not hold exactly {} tiles",
                                compression.empty() ? "base64" : compression, count));
    for (std::uint32_t& gid : gids) boost::endian::little_to_native_inplace(gid);
    return gids;
}

} // namespace

std::string from_base64(std::string text, const TreeNode& where)
{
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    std::string bytes(text.size(), '\0');
    const auto [written, used] = boost::beast::detail::base64::decode(bytes.data(), text.data(), text.size());
    if (text.find_first_not_of('=', used) != std::string::npos)
        where.refuse("the base64 data is damaged at " +
                     quoted_excerpt(std::string_view(text).substr(used, 12)));
    bytes.resize(written);
    return bytes;
}

std::vector<std::uint32_t> read_gids(const TreeNode& data, const DataFormat& format, std::size_t count)
{

    Gids gids;
    if (data.kind == TreeNode::Kind::list) {
        if (!data.children.empty())
            data.children.front().refuse(quoted_excerpt(data.children.front().value) +
                                         " is not a tile number");
        gids = data.cells;
    } else if (format.encoding == "base64") {
        gids = gids_from_base64(data, format.compression, count);
    } else if (format.encoding == "csv") {
        gids = gids_from_csv(data);
    } else {
        data.refuse(fmt::format("the encoding {} is not csv or base64", quoted_excerpt(format.encoding)));
    }
    if (gids.size() != count)
        data.refuse(
            fmt::format("the data holds {} tiles, but its width and height call for {}", gids.size(), count));
    return gids;
}

} // namespace ember::tiled
