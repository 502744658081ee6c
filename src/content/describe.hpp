#pragma once

#include "content/files.hpp"

#include <string>

namespace ember {

enum class MediaType {
    map,
    sheet, ///< Aseprite's JSON, or a plain image.
    tileset,
    object_template,
    unknown,
};

/// What a file holds, judged by its contents. Throws BadInput if it is unreadable, empty or malformed.
MediaType media_type(const Path& path, const ReadFile& read);

/// What the game reads from a map or a sprite sheet, as one line of JSON. Throws BadInput.
std::string describe_file(const Path& path, const ReadFile& read);

} // namespace ember
