#pragma once

#include "devtools/cards/card.hpp"

namespace ember {

/// Writes `index.html`, and beside it one animation for each card. The page has no script and fetches
/// nothing.
void write_cards_page(std::span<const Card> cards, const std::shared_ptr<const Media>& media,
                      const Path& folder, Workers& workers);

} // namespace ember
