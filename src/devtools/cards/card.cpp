#include "devtools/cards/card.hpp"

#include "devtools/scenario_run.hpp"
#include "engine/workers.hpp"
#include "game/features/runes.hpp"
#include "game/features/shots.hpp"
#include "screens/headless.hpp"
#include "screens/steady_camera.hpp"

#include <glm/common.hpp>

namespace ember {
namespace {

constexpr Ticks rest_after_card = 36;

/// A minute. A card is a small scene, and every frame of it goes into the page.
constexpr Ticks longest_card = 60 * ticks_per_second;

constexpr std::array<std::string_view, 5> card_sections{"Spells", "Runes", "Enemies", "Components", "More"};

std::string_view section_of(const std::string& name, const Rules& rules)
{
    const Row* kind = rules.kinds.find(name_of(name));
    if (kind != nullptr && kind->archetype->has<Rune>()) return "Runes";
    if (kind != nullptr && kind->archetype->has<Damage>()) return "Spells";
    if (kind != nullptr && kind->archetype->has<Foe>()) return "Enemies";
    return rules.registry->find_component(name) != nullptr ? "Components" : "More";
}

Card load_card(const Path& file, const Library& library)
{
    Problems problems;
    const Scenario scenario = load_scenario(file, read_file, problems);
    refuse_any(problems);
    if (scenario.ticks > longest_card) throw BadInput({file.string(), 1, "a card lasts at most 3600 ticks"});
    const auto recording = std::make_shared<const Recording>(recording_of(scenario, library));
    const std::string name = file.stem().string();
    return {name,           scenario.title,
            scenario.about, read_file(file),
            recording,      section_of(name, *recording->keyframes[0].session().rules)};
}

std::vector<Vec2> players_path(const Recording& recording)
{
    std::vector<Vec2> path;
    Camera camera;
    for (Session session = seek(recording, 0);;
         session = amended(recording, played_on(recording, std::move(session)))) {
        camera = followed(camera, *session.present, 0);
        path.push_back(camera.now.focus);
        if (session.tick == recording.last_tick()) return path;
    }
}

} // namespace

std::vector<Card> load_cards(const Library& library, Workers& workers)
{
    constexpr std::array<std::string_view, 1> endings{".toml"};
    std::vector<Path> files;
    for (const auto& listed : library.assets.list("cards", endings)) files.push_back(listed.second);
    if (files.empty()) throw BadInput({library.assets.find("cards").string(), 0, "holds no card"});
    std::vector<Card> cards(files.size());
    workers.for_each(files.size(),
                     [&](std::size_t index) { cards[index] = load_card(files[index], library); });
    std::ranges::stable_sort(cards, {},
                             [](const Card& card) { return std::ranges::find(card_sections, card.section); });
    return cards;
}

CardPlayer::CardPlayer(const Card& card, std::shared_ptr<const Media> media)
    : recording(card.recording),
      centres(steady_centres(players_path(*recording), card_size)),
      app(app_for(Audience::camera, std::move(media)))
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
    // With no lead or shake, so that the ground stands still and an animation need not hold it again.
    App steadied = app;
    Camera& camera = steadied.decoration.camera;
    camera.before = camera.now = {centres[app.session->tick], {}};
    const Image& canvas = painter.paint(steadied);
    // Where a camera with a picture of the card's size would be.
    const Terrain& terrain = level_of(*app.session->present).terrain;
    const glm::ivec2 origin = camera_origin(camera, terrain);
    camera.covered = canvas_size - card_size;
    const glm::ivec2 corner =
        glm::clamp(camera_origin(camera, terrain) - origin, {}, canvas_size - card_size);
    Image part(card_size.x, card_size.y);
    for (int y = 0; y < part.height; ++y)
        std::copy_n(canvas.row(corner.y + y) + corner.x, part.width, part.row(y));
    return part;
}

} // namespace ember
