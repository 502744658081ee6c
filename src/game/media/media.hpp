#pragma once

#include "engine/basics.hpp"
#include "game/media/sprite_sheet.hpp"

#include <map>

namespace ember {

struct Font {
    std::shared_ptr<const Image> image;
    int height = 0;
    int space = 0;
    std::map<char32_t, Rect> glyphs;
};

/// The pictures that are not part of a level.
struct Media {
    std::map<Name, std::shared_ptr<const SpriteSheet>> sheets;
    Font font;
};

} // namespace ember
