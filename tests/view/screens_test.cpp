#include "content/load_media.hpp"
#include "support/sitting.hpp"
#include "view/painter.hpp"

namespace ember::test {
namespace {

Image picture_of(const Sitting& game)
{
    static const std::shared_ptr<const Media> media = load_media(library().assets);
    App app = game.app;
    app.media = media;
    return Painter().paint(app);
}

/// The pixels that are light to any eye, since all three of their channels are.
int light_pixels(const Image& image, Rect box)
{
    const auto is_light = [](Pixel pixel) { return (pixel & 0xc0c0c0U) == 0xc0c0c0U; };
    int count = 0;
    for (int y = box.y; y < box.y + box.height; ++y)
        count +=
            static_cast<int>(std::count_if(image.row(y) + box.x, image.row(y) + box.x + box.width, is_light));
    return count;
}

TEST(Screens, AFullHeartDiffersFromAnEmptyOneInLightness)
{
    Sitting game(yard({{"bunny", {160, 88}}}));
    for (int tick = 0; tick < 600 && totals_of(*game.app.session).hearts_lost == 0; ++tick) game.wait(1);
    const Image picture = picture_of(game);
    EXPECT_GT(light_pixels(picture, {7, 5, 14, 16}), 20);
    EXPECT_EQ(light_pixels(picture, {64, 5, 12, 16}), 0);
}

TEST(Screens, TheSpellbookShowsAtWorkOnlyWhatHasBeenFound)
{
    constexpr Rect preview{400, 160, 176, 76};
    Sitting game;
    game.choose("Spellbook");
    EXPECT_FALSE(is_moving(game.app));
    EXPECT_LT(light_pixels(picture_of(game), preview), 50);

    const Name second = std::get<Spellbook>(game.app.screens.back()).pages.at(1);
    game.app.profile.journal.spells.emplace(game.app.almanac->rules->text_of(second));
    game.tap(key::right);
    const Image at_first = picture_of(game);
    EXPECT_GT(light_pixels(at_first, preview), 100);
    game.wait(25);
    EXPECT_FALSE(picture_of(game).pixels == at_first.pixels);
    game.send(FocusChanged{false});
    EXPECT_FALSE(is_moving(game.app));
}

} // namespace
} // namespace ember::test
