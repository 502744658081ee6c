#pragma once

#include "content/load_rules.hpp"
#include "view/painter.hpp"

namespace ember {

/// The part of the canvas that a card shows.
constexpr glm::ivec2 card_size{320, 180};

/// A scenario from `cards/`, as something to look at.
struct Card {
    std::string name; ///< The file's, without its ending.
    std::string title;
    std::string about;
    std::string source;
    std::shared_ptr<const Recording> recording;
    std::string_view section = "More"; ///< From what its name names.
};

/// By section, then by name. Throws BadInput for the first that cannot be played.
std::vector<Card> load_cards(const Library& library, Workers& workers);

/// Plays one card over and over.
class CardPlayer {
public:
    CardPlayer(const Card& card, std::shared_ptr<const Media> media);

    /// The ticks after which it is back at its beginning, with a rest at the end.
    Ticks length() const;
    void tick();
    Image picture(Painter& painter) const;

private:
    void restart();

    std::shared_ptr<const Recording> recording;
    std::vector<Vec2> centres; ///< Where to look at each tick.
    App app;
    Ticks age = 0;
};

} // namespace ember
