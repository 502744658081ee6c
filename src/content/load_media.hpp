#pragma once

#include "content/load_rules.hpp"
#include "game/media/media.hpp"

namespace ember {

Font load_font(const Assets& assets, Problems& problems);

/// Every sprite sheet and the font. What cannot be read is noted and left out.
Media load_media(const Assets& assets, Problems& problems);

/// Throws BadInput for the first problem.
std::shared_ptr<const Media> load_media(const Assets& assets);

/// The tags that kinds ask of sheets which lack them.
Problems missing_tags(const LoadedDefinitions& loaded, const Media& media);

} // namespace ember
