#pragma once

#include "content/files.hpp"
#include "game/media/image.hpp"

#include <string>
#include <string_view>

namespace ember {

/// Reads a PNG, JPEG, GIF, BMP or WebP file, or throws BadInput.
Image load_image(const Path& path, const ReadFile& read);

/// The same for bytes in hand. `name` is for messages.
Image decode_image(const Path& name, std::string_view bytes);

/// The bytes of a PNG file, which has straight alpha.
std::string encode_png(const Image& image);

void save_png(const Path& path, const Image& image);

} // namespace ember
