#pragma once

#include "game/media/image.hpp"

#include <memory>
#include <string>
#include <vector>

namespace ember {

struct SpriteFrame {
    Rect source;  ///< The pixels in the sheet's image.
    int left = 0; ///< Where those pixels sit in the untrimmed frame.
    int top = 0;
    int width = 0; ///< Of the untrimmed frame, whose centre goes on the entity's position.
    int height = 0;
    int ms = 100;
};

struct SpriteTag {
    std::string name;
    std::vector<int> sequence; ///< One cycle of frame numbers, in playing order.
    int plays = 0;             ///< Frames shown in all before the last one is held; 0 loops for ever.
};

struct SpriteSheet {
    std::shared_ptr<const Image> image;
    std::vector<SpriteFrame> frames;
    std::vector<SpriteTag> tags;
};

/// The frame that `tag` shows `ms` after it began.
int frame_at(const SpriteSheet& sheet, const SpriteTag& tag, int ms);

} // namespace ember
