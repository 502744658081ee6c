#pragma once

#include "screens/screens.hpp"

namespace ember {

Preview preview_of(const std::shared_ptr<const Rules>& rules, const Mixins& runes);

/// One tick on, in silence, and from the start again at its end.
void advance_preview(Preview& preview, const Decoration& like);

} // namespace ember
