#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "game/media/media.hpp"

namespace ember {

/// Every sprite sheet and the font. What cannot be read is noted and left out.
Media load_media(const Assets& assets, Problems& problems);

/// Throws BadInput for the first problem.
std::shared_ptr<const Media> load_media(const Assets& assets);

} // namespace ember
