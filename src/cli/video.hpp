#pragma once

#include "cli/setup.hpp"

namespace ember {

/// Draws the recording, from `--from` until `--until`, and has ffmpeg make `--video` of it.
void write_video(const Options& options, const std::shared_ptr<const Recording>& recording);

} // namespace ember
