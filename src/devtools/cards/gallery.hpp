#pragma once

#include "devtools/cards/card.hpp"

namespace ember {

/// Where the reader was, so that the gallery opens there again.
struct GalleryPlace {
    std::string search;
    float scroll = 0;
};

/// Shows the cards in a window until it is closed, for null, or one is clicked.
const Card* browse_cards(std::span<const Card> cards, const std::shared_ptr<const Media>& media,
                         GalleryPlace& place);

} // namespace ember
