#pragma once

#include "game/media/image.hpp"

#include <string>

namespace ember {

/// Makes a looping APNG, which every browser plays with no script. Each frame holds only the pixels that
/// changed.
class AnimatedPng {
public:
    explicit AnimatedPng(int frames_a_second) : rate(frames_a_second) {}

    /// Opaque, and all of one size.
    void add(Image frame);

    std::string bytes() const;

private:
    int rate;
    Image last;
    std::string header; ///< The signature and the IHDR chunk.
    std::string body;
    std::uint32_t frames = 0;
    std::uint32_t sequence = 0;
};

} // namespace ember
