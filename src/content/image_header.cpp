#include "content/image_header.hpp"

#include <cstdlib>

namespace ember {
namespace {

constexpr std::size_t png_chunk_overhead = 12; ///< Its length, type and checksum.

/// Reads numbers from a header. Bytes beyond its end are 0.
struct HeaderBytes {
    std::string_view bytes;

    std::int64_t byte(std::size_t at) const
    {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    }

    std::int64_t big(std::size_t at, int count) const
    {
        std::int64_t value = 0;
        for (int i = 0; i < count; ++i) value = value << 8 | byte(at + i);
        return value;
    }

    std::int64_t little(std::size_t at, int count) const
    {
        std::int64_t value = 0;
        for (int i = 0; i < count; ++i) value |= byte(at + i) << 8 * i;
        return value;
    }

    bool has(std::size_t at, std::string_view text) const
    {
        return at <= bytes.size() && bytes.substr(at).starts_with(text);
    }
};

/// Where the first chunk of `type` starts, if the file holds all of it.
std::optional<std::size_t> find_png_chunk(HeaderBytes file, std::string_view type)
{
    for (std::size_t at = 8, length = 0; at < file.bytes.size(); at += length) {
        length = png_chunk_overhead + file.big(at, 4);
        if (file.has(at + 4, type) && at + length <= file.bytes.size()) return at;
    }
    return std::nullopt;
}

/// SDL_image never returns from some PNGs that are cut short, as they are while an editor saves them.
ImageHeader png_header(HeaderBytes file)
{
    if (!file.has(12, "IHDR") || !find_png_chunk(file, "IEND")) return {};
    return {file.big(16, 4), file.big(20, 4)};
}

ImageHeader jpeg_header(HeaderBytes file)
{
    for (std::size_t at = 2; at < file.bytes.size();) {
        const std::int64_t marker = file.byte(at + 1);
        const bool is_padding =
            file.byte(at) != 0xff || marker == 0xff || marker <= 1 || (marker & 0xf8) == 0xd0;
        const bool starts_frame =
            (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (!is_padding && starts_frame) return {file.big(at + 7, 2), file.big(at + 5, 2)};
        at += is_padding ? 1 : 2 + file.big(at + 2, 2);
    }
    return {};
}

/// The first frame's size, which is what gets decoded. A palette and extension blocks come before it.
ImageHeader gif_header(HeaderBytes file)
{
    const std::int64_t flags = file.byte(10);
    std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    for (; file.has(at, "!"); ++at)
        for (at += 2; file.byte(at) != 0;) at += 1 + file.byte(at);
    return file.has(at, ",") ? ImageHeader{file.little(at + 5, 2), file.little(at + 7, 2)} : ImageHeader{};
}

ImageHeader bmp_header(HeaderBytes file)
{
    if (file.little(14, 4) == 12) return {file.little(18, 2), file.little(20, 2)};
    const std::int64_t height = static_cast<std::int32_t>(file.little(22, 4)); // Negative if stored top down.
    return {file.little(18, 4), std::abs(height)};
}

ImageHeader webp_header(HeaderBytes file)
{
    constexpr std::int64_t side = 0x3fff;
    if (file.has(12, "VP8X")) return {file.little(24, 3) + 1, file.little(27, 3) + 1};
    if (file.has(12, "VP8L")) return {(file.little(21, 4) & side) + 1, (file.little(21, 4) >> 14 & side) + 1};
    return {file.little(26, 2) & side, file.little(28, 2) & side};
}

} // namespace

std::optional<ImageHeader> image_header(std::string_view bytes)
{
    const HeaderBytes file{bytes};
    if (file.has(0, "\x89PNG")) return png_header(file);
    if (file.has(0, "\xff\xd8")) return jpeg_header(file);
    if (file.has(0, "GIF8")) return gif_header(file);
    if (file.has(0, "BM")) return bmp_header(file);
    if (file.has(0, "RIFF") && file.has(8, "WEBP")) return webp_header(file);
    return std::nullopt;
}

std::optional<PngColourKey> png_colour_key(std::string_view bytes)
{
    const HeaderBytes file{bytes};
    const std::int64_t depth = file.byte(24);
    const bool is_grey = file.byte(25) == 0;
    if (!file.has(0, "\x89PNG") || (!is_grey && file.byte(25) != 2) || depth < 1 || depth > 16)
        return std::nullopt;

    const std::optional<std::size_t> at = find_png_chunk(file, "tRNS");
    if (!at) return std::nullopt;
    std::int64_t colour = 0xff;
    for (const int channel : {0, 2, 4}) {
        const std::int64_t sample = file.big(*at + 8 + (is_grey ? 0 : channel), 2);
        colour = colour << 8 | ((depth == 16 ? sample >> 8 : sample * 255 / ((1 << depth) - 1)) & 255);
    }
    return PngColourKey{static_cast<std::uint32_t>(colour), *at, png_chunk_overhead + file.big(*at, 4)};
}

} // namespace ember
