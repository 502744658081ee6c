#pragma once

#include "content/files.hpp"
#include "game/media/sprite_sheet.hpp"

namespace ember {

/// Reads Aseprite's JSON with the image that it names, or a plain image as one frame with no tags.
/// Throws BadInput.
SpriteSheet load_sheet(const Path& json_or_png, const ReadFile& read);

} // namespace ember
