#include "content/image_file.hpp"

#include "content/image_header.hpp"
#include "content/problem.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace ember {
namespace {

constexpr std::int64_t longest_image_side = 65'536;
constexpr std::int64_t most_image_pixels = std::int64_t{1} << 27;

using OwnedSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Multiplies the colour, but not the alpha, by `times` / `per`.
Pixel with_colour_scaled(Pixel pixel, std::uint32_t times, std::uint32_t per)
{
    if (times == per) return pixel;
    if (times == 0 || per == 0) return 0;
    const auto channel = [&](int shift) {
        return std::min(((pixel >> shift & 255) * times + per / 2) / per, 255U) << shift;
    };
    return (pixel & 0xff000000) | channel(16) | channel(8) | channel(0);
}

std::size_t append_to_string(SDL_RWops* stream, const void* data, std::size_t size, std::size_t count)
{
    static_cast<std::string*>(stream->hidden.unknown.data1)
        ->append(static_cast<const char*>(data), size * count);
    return count;
}

} // namespace

Image decode_image(const Path& name, std::string_view bytes)
{
    const auto refusal = [&](std::string message) {
        return BadInput({name.string(), 0, std::move(message)});
    };
    if (bytes.empty()) throw refusal("is empty");
    const std::optional<ImageHeader> header = image_header(bytes);
    if (!header) throw refusal("is not a PNG, JPEG, GIF, BMP or WebP image");
    if (header->width == 0 || header->height == 0) throw refusal("is a damaged or incomplete image");
    if (std::max(header->width, header->height) > longest_image_side ||
        header->width * header->height > most_image_pixels)
        throw refusal(fmt::format("is {}x{} pixels; the limit is {} a side and {} in all", header->width,
                                  header->height, longest_image_side, most_image_pixels));

    // SDL_image 2.6 garbles a grey or 16-bit PNG with a colour key, which PNG optimisers write. It is not
    // shown the key.
    const std::optional<PngColourKey> key = png_colour_key(bytes);
    const std::string without_key = key ? std::string(bytes).erase(key->start, key->length) : std::string();
    if (key) bytes = without_key;

    OwnedSurface surface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
                         SDL_FreeSurface);
    if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!surface) throw refusal(fmt::format("is a damaged image: {}", SDL_GetError()));

    Image image(surface->w, surface->h);
    for (int y = 0; y < image.height; ++y) {
        const Pixel* row = static_cast<const Pixel*>(surface->pixels) + y * (surface->pitch / sizeof(Pixel));
        std::transform(row, row + image.width, image.row(y),
                       [](Pixel straight) { return with_colour_scaled(straight, straight >> 24, 255); });
    }
    if (key) std::ranges::replace(image.pixels, key->colour, Pixel{0});
    return image;
}

Image load_image(const Path& path, const ReadFile& read)
{
    return decode_image(path, read(path.lexically_normal()));
}

std::string encode_png(const Image& image)
{
    std::vector<Pixel> straight(image.pixels.size());
    std::ranges::transform(image.pixels, straight.begin(),
                           [](Pixel pixel) { return with_colour_scaled(pixel, 255, pixel >> 24); });
    const OwnedSurface surface(SDL_CreateRGBSurfaceWithFormatFrom(straight.data(), image.width, image.height,
                                                                  32, image.width * 4,
                                                                  SDL_PIXELFORMAT_ARGB8888),
                               SDL_FreeSurface);
    std::string bytes;
    SDL_RWops stream{};
    stream.write = append_to_string;
    stream.hidden.unknown.data1 = &bytes;
    if (!surface || IMG_SavePNG_RW(surface.get(), &stream, 0) != 0)
        throw BadInput(
            fmt::format("a {}x{} PNG cannot be made: {}", image.width, image.height, SDL_GetError()));
    return bytes;
}

void save_png(const Path& path, const Image& image)
{
    write_file(path, encode_png(image));
}

} // namespace ember
