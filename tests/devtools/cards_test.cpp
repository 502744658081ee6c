#include "content/image_file.hpp"
#include "content/load_media.hpp"
#include "devtools/bench.hpp"
#include "devtools/cards/animated_png.hpp"
#include "devtools/cards/page.hpp"
#include "engine/workers.hpp"

namespace ember::test {
namespace {

TEST(Cards, AnAnimationDecodesToItsFrames)
{
    std::vector<Image> frames(4, Image(5, 3, 0xff102030));
    frames[1].row(1)[2] = frames[2].row(1)[2] = frames[3].row(0)[0] = frames[3].row(2)[4] = 0xffffee01;
    AnimatedPng animation(30);
    std::vector<Pixel> expected;
    for (const Image& frame : frames) {
        animation.add(frame);
        expected.insert(expected.end(), frame.pixels.begin(), frame.pixels.end());
    }
    EXPECT_EQ(decode_image("first.png", animation.bytes()).pixels, frames[0].pixels);

    const Scratch folder;
    const Finished decoded = Process({"sh", "-c", "ffmpeg -v error -i \"$0\" -f rawvideo -pix_fmt bgra -",
                                      folder.write("a.png", animation.bytes())})
                                 .wait();
    if (decoded.status == 127) GTEST_SKIP() << "ffmpeg is not installed";
    EXPECT_EQ(decoded.out,
              std::string(reinterpret_cast<const char*>(expected.data()), expected.size() * sizeof(Pixel)));
}

TEST(Cards, ThePageShowsEachCardAndItsWordsStayText)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    bench.tell({"step 10"});
    const auto recording = std::make_shared<const Recording>(bench.shop.bench.history().recording());
    const std::vector<Card> cards{
        {"shot", "A <b>shot</b>", "Sets `a<b` & <script>go()</script>", "</pre><i>", recording},
        {"odd \"#name", "\" onload=\"go()", "", "", recording}};
    const Scratch folder;
    Workers workers(1);
    write_cards_page(cards, load_media(library().assets), folder / "new", workers);

    const std::string page = read_file(folder / "new/index.html");
    EXPECT_THAT(page, HasSubstr("<h3>A &lt;b&gt;shot&lt;/b&gt;</h3>"));
    EXPECT_THAT(page, HasSubstr("<code>a&lt;b</code>"));
    for (const char* markup : {"<script", "<i>", "alt=\"An animation: \" onload", "<span/>", "<pre/>"})
        EXPECT_THAT(page, testing::Not(HasSubstr(markup)));
    for (const std::string picture : {"shot.png", "card.1.png"}) {
        EXPECT_THAT(page, HasSubstr("src=\"" + picture + "\""));
        EXPECT_EQ(load_image(folder.root / "new" / picture, read_file).width, card_size.x);
    }
}

TEST(Cards, EachIsFiledUnderWhatItsNameNames)
{
    Workers workers(2);
    std::map<std::string, std::string_view> sections;
    for (const Card& card : load_cards(library(), workers)) sections[card.name] = card.section;
    EXPECT_EQ(sections["fireball"], "Spells");
    EXPECT_EQ(sections["rune_seek"], "Runes");
    EXPECT_EQ(sections["bunny"], "Enemies");
    EXPECT_EQ(sections["health"], "Components");
}

TEST(Cards, ABrokenOneIsNamedWithItsLine)
{
    const Scratch mod;
    mod.write("cards/aaa.toml", "title = 'A'\nlevel = 'yard'\n[[spawn]]\nkind = 'buny'\nat = [50, 50]\n");
    const Finished finished = emberwarren({"cards", "-o", mod / "page", "--assets", mod.root});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("aaa.toml:4: "));
}

} // namespace
} // namespace ember::test
