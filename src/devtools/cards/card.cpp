#include "devtools/cards/card.hpp"

#include "devtools/scenario_run.hpp"
#include "screens/headless.hpp"

namespace ember {
namespace {

constexpr Ticks rest_after_card = 36;

/// A minute. A card is a small scene, and every frame of it goes into the page.
constexpr Ticks longest_card = 60 * ticks_per_second;

} // namespace

std::vector<Card> load_cards(const Library& library)
{
    constexpr std::array<std::string_view, 1> endings{".toml"};
    std::vector<Card> cards;
    for (const auto& [name, file] : library.assets.list("cards", endings)) {
        Problems problems;
        const Scenario scenario = load_scenario(file, read_file, problems);
        refuse_any(problems);
        if (scenario.ticks > longest_card) throw BadInput({file.string(), 1, "a card lasts at most 3600 ticks"});
        cards.push_back({name, scenario.title, scenario.about, read_file(file),
                         std::make_shared<const Recording>(recording_of(scenario, library))});
    }
    if (cards.empty()) throw BadInput({library.assets.find("cards").string(), 0, "holds no card"});
    return cards;
}

CardPlayer::CardPlayer(const Card& card, std::shared_ptr<const Media> media)
    : recording(card.recording), app(app_for(Audience::camera, std::move(media)))
{
    restart();
}

void CardPlayer::restart()
{
    app = update(app_for(Audience::camera, app.media), RecordingLoaded{recording}, {}).state;
    age = 0;
}

Ticks CardPlayer::length() const
{
    return recording->last_tick() + rest_after_card;
}

void CardPlayer::tick()
{
    if (++age == length()) return restart();
    Effects unheard;
    if (age <= recording->last_tick())
        app = update(std::move(app), Tick{}, {}).state;
    else
        decorate(app.decoration, app.session->present, unheard); // the last puffs settle
}

Image CardPlayer::picture(Painter& painter) const
{
    // The camera centres a small map, and the player on a large one.
    const Image& canvas = painter.paint(app);
    const glm::ivec2 corner = (canvas_size - card_size) / 2;
    Image part(card_size.x, card_size.y);
    for (int y = 0; y < part.height; ++y) std::copy_n(canvas.row(corner.y + y) + corner.x, part.width, part.row(y));
    return part;
}

} // namespace ember
