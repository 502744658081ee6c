#include "devtools/cards/animated_png.hpp"

#include "content/image_file.hpp"

#include <boost/endian/conversion.hpp>
#include <zlib.h>

#include <algorithm>

namespace ember {
namespace {

constexpr std::size_t png_header_bytes = 33;
constexpr std::size_t chunk_overhead = 12; ///< Its length, its type and its checksum.

template <class... Numbers>
std::string big_endian(Numbers... numbers)
{
    std::string bytes;
    const auto append = [&](auto number) {
        boost::endian::native_to_big_inplace(number);
        bytes.append(reinterpret_cast<const char*>(&number), sizeof(number));
    };
    (append(numbers), ...);
    return bytes;
}

std::string png_chunk(std::string_view type, std::string_view data)
{
    const std::string checked = std::string(type).append(data);
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(checked.data()), checked.size());
    return big_endian(static_cast<std::uint32_t>(data.size())) + checked +
           big_endian(static_cast<std::uint32_t>(checksum));
}

/// The contents of a PNG's IDAT chunks, end to end.
std::string compressed_pixels(std::string_view png)
{
    std::string pixels;
    for (png.remove_prefix(png_header_bytes); !png.empty();) {
        const std::size_t length =
            boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(png.data()));
        if (png.substr(4, 4) == "IDAT") pixels += png.substr(8, length);
        png.remove_prefix(length + chunk_overhead);
    }
    return pixels;
}

/// At least one pixel, as a frame cannot be empty.
Rect changed_box(const Image& before, const Image& after)
{
    if (before.pixels.empty()) return {0, 0, after.width, after.height};
    int left = after.width, top = after.height, right = 0, bottom = 0;
    for (int y = 0; y < after.height; ++y) {
        for (int x = 0; x < after.width; ++x) {
            if (before.row(y)[x] == after.row(y)[x]) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    }
    return right == 0 ? Rect{0, 0, 1, 1} : Rect{left, top, right - left, bottom - top};
}

Image changes_within(const Image& before, const Image& after, Rect box)
{
    Image changes(box.width, box.height);
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = box.x; x < box.x + box.width; ++x) {
            if (before.pixels.empty() || before.row(y)[x] != after.row(y)[x])
                changes.row(y - box.y)[x - box.x] = after.row(y)[x];
        }
    }
    return changes;
}

} // namespace

void AnimatedPng::add(Image frame)
{
    constexpr std::uint8_t stays = 0;
    constexpr std::uint8_t laid_over = 1;
    const Rect box = changed_box(last, frame);
    const std::string png = encode_png(changes_within(last, frame, box));
    body += png_chunk("fcTL", big_endian(sequence++, box.width, box.height, box.x, box.y, std::uint16_t{1},
                                         static_cast<std::uint16_t>(rate), stays, laid_over));
    if (frames++ == 0) header = png.substr(0, png_header_bytes);
    body += frames == 1 ? png_chunk("IDAT", compressed_pixels(png))
                        : png_chunk("fdAT", big_endian(sequence++) + compressed_pixels(png));
    last = std::move(frame);
}

std::string AnimatedPng::bytes() const
{
    constexpr std::uint32_t for_ever = 0;
    return header + png_chunk("acTL", big_endian(frames, for_ever)) + body + png_chunk("IEND", {});
}

} // namespace ember
