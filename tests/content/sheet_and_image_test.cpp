#include "content/aseprite.hpp"
#include "content/describe.hpp"
#include "content/tiled/layer_data.hpp"

#include "memory_files.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

/// Four 8x8 frames of 10, 20, 30 and 40 ms, whose keys do not sort in file order. The tags are on line 6.
MemoryFiles sheet_folder(const std::string& tags, const std::string& image = "hop.png")
{
    std::string frames;
    for (int i = 0; i < 4; ++i)
        frames +=
            fmt::format(R"({}"hop {}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
                        i == 0 ? "" : ",\n", 8 + i, 8 * i, 10 + 10 * i);
    return {{{"art/hop.json",
              fmt::format("{{\"frames\": {{{}}},\n\"meta\": {{\"image\": \"{}\",\n\"frameTags\": [{}]}}}}",
                          frames, image, tags)},
             {"art/hop.png", plain_png(32, 8)}}};
}

SpriteTag sheet_tag(const std::string& members)
{
    return load_sheet("art/hop.json", sheet_folder(fmt::format(R"({{"name": "t", {}}})", members)))
        .tags.at(0);
}

TEST(Aseprite, KeepsFramesInFileOrder)
{
    const SpriteSheet sheet = load_sheet("art/hop.json", sheet_folder(""));
    ASSERT_EQ(sheet.frames.size(), 4U);
    EXPECT_EQ(sheet.frames[2].source, (Rect{16, 0, 8, 8}));
    EXPECT_EQ(sheet.frames[2].ms, 30);
}

TEST(Aseprite, PlaysTagsInAllFourDirections)
{
    using Frames = std::vector<int>;
    EXPECT_EQ(sheet_tag(R"("from": 1, "to": 3, "direction": "forward")").sequence, (Frames{1, 2, 3}));
    EXPECT_EQ(sheet_tag(R"("from": 1, "to": 3, "direction": "reverse")").sequence, (Frames{3, 2, 1}));
    EXPECT_EQ(sheet_tag(R"("from": 0, "to": 3, "direction": "pingpong")").sequence,
              (Frames{0, 1, 2, 3, 2, 1}));
    EXPECT_EQ(sheet_tag(R"("from": 1, "to": 3, "direction": "pingpong_reverse")").sequence,
              (Frames{3, 2, 1, 2}));
    EXPECT_EQ(sheet_tag(R"("from": 2, "to": 2, "direction": "pingpong")").sequence, (Frames{2}));
}

TEST(Aseprite, CountsEachDirectionOfAPingPongAsARepeat)
{
    EXPECT_EQ(sheet_tag(R"("from": 0, "to": 2)").plays, 0);
    EXPECT_EQ(sheet_tag(R"("from": 0, "to": 2, "repeat": "2")").plays, 6);
    EXPECT_EQ(sheet_tag(R"("from": 0, "to": 2, "direction": "pingpong", "repeat": "1")").plays, 3);
    EXPECT_EQ(sheet_tag(R"("from": 0, "to": 2, "direction": "pingpong", "repeat": 2)").plays, 5);
}

TEST(Aseprite, PlacesTrimmedAndPaddedFrames)
{
    const MemoryFiles folder{
        {{"a.png", plain_png(16, 16)}, {"a.json", R"({"frames": [{"frame": {"x": 1, "y": 2, "w": 10, "h": 8},
        "spriteSourceSize": {"x": 5, "y": 1, "w": 6, "h": 4}, "sourceSize": {"w": 20, "h": 24}}]})"}}};
    const SpriteFrame frame = load_sheet("a.json", folder).frames.at(0);
    EXPECT_EQ((Rect{frame.left, frame.top, frame.width, frame.height}), (Rect{3, -1, 20, 24}));
}

TEST(Aseprite, FindsItsImageBesideItWhenTheFolderIsWrong)
{
    for (const char* named : {"export/hop.png", "/home/artist/hop.png", R"(C:\\Users\\Zoë\\hop.png)"})
        EXPECT_EQ(load_sheet("art/hop.json", sheet_folder("", named)).image->width, 32) << named;
}

TEST(Aseprite, TakesAPlainImageAsOneFrame)
{
    const SpriteSheet sheet = load_sheet("art/hop.png", sheet_folder(""));
    ASSERT_EQ(sheet.frames.size(), 1U);
    EXPECT_EQ(sheet.frames[0].source, (Rect{0, 0, 32, 8}));
}

TEST(Aseprite, RefusesWithTheLine)
{
    EXPECT_TRUE(is_refused([] { sheet_tag(R"("from": 1, "to": 4)"); }, "art/hop.json:6", "frames 0 to 3"));
    EXPECT_TRUE(is_refused([] { sheet_tag(R"("from": 1, "to": 2, "direction": "up")"); }, "art/hop.json:6",
                           "\"up\""));
    EXPECT_TRUE(is_refused([] { load_sheet("art/hop.json", sheet_folder("", "hip.png")); }, "art/hop.json:5",
                           "hip.png"));
    MemoryFiles narrow = sheet_folder("");
    narrow.files["art/hop.png"] = plain_png(31, 8);
    EXPECT_TRUE(
        is_refused([&] { load_sheet("art/hop.json", narrow); }, "art/hop.json:4", "outside the 31x8 image"));
}

TEST(Describe, TellsFilesApartByTheirContents)
{
    MemoryFiles folder = sheet_folder("");
    folder.files["set.json"] = R"({"tilewidth": 8})";
    folder.files["notes.json"] = "hello";
    folder.files["map.json"] =
        R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "objectgroup", "objects": [{"id": 3, "type": "bunny", "x": 0.1}]}]})";
    EXPECT_EQ(media_type("art/hop.json", folder), MediaType::sheet);
    EXPECT_EQ(media_type("art/hop.png", folder), MediaType::sheet);
    EXPECT_EQ(media_type("set.json", folder), MediaType::tileset);
    EXPECT_EQ(media_type("map.json", folder), MediaType::map);
    EXPECT_TRUE(is_refused([&] { describe_file("notes.json", folder); }, "notes.json", "is not a Tiled map"));
    for (const char* part : {R"("class":"bunny")", R"("id":3)", R"("x":0.1,)", R"("properties":{})"})
        EXPECT_NE(describe_file("map.json", folder).find(part), std::string::npos) << part;
}

TEST(ImageFile, PremultipliesOnLoadingAndUndoesItOnSaving)
{
    // One pixel of red 200, green 100, blue 0 at alpha 51, which is a fifth.
    const Image image =
        decode_image("a", tiled::from_base64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGM4kcJ"
                                             "gDAAEhAFgXSnywAAAAABJRU5ErkJggg==",
                                             {}));
    EXPECT_EQ(image.pixels, (std::vector<Pixel>{0x33281400}));
    EXPECT_EQ(decode_image("a", encode_png(image)).pixels, image.pixels);
}

TEST(ImageFile, HonoursTheColourKeyOfAGreyPng)
{
    // The four greys of two bits, of which the second is transparent.
    const Image image =
        decode_image("a", tiled::from_base64("iVBORw0KGgoAAAANSUhEUgAAAAQAAAABAgAAAACW50iwAAAAAnRSTlMAAQGU/"
                                             "a4AAAAKSURBVHicY5AGAAAdAByO9PUhAAAAAElFTkSuQmCC",
                                             {}));
    EXPECT_EQ(image.pixels, (std::vector<Pixel>{0xff000000, 0, 0xffaaaaaa, 0xffffffff}));
}

TEST(ImageFile, RefusesWhatIsHugeOrNoImage)
{
    std::string huge = plain_png(1, 1);
    huge[18] = huge[22] = '\x80'; // The second lowest bytes of the width and the height.
    EXPECT_TRUE(is_refused([&] { decode_image("a", huge); }, "a", "is 32769x32769 pixels; the limit"));
    EXPECT_TRUE(is_refused([] { decode_image("a", "text"); }, "a", "is not a PNG"));
}

TEST(ImageFile, RefusesAPngThatIsCutShortAnywhere)
{
    const std::string whole = plain_png(9, 9).insert(33, "\0\0\0\3tEXta\0b\xdc\x49\xa2\x3b", 15);
    EXPECT_EQ(decode_image("a", whole).width, 9);
    for (std::size_t length = 4; length < whole.size(); ++length)
        EXPECT_TRUE(is_refused([&] { decode_image("a", whole.substr(0, length)); }, "a", "incomplete"))
            << length;
}

} // namespace
} // namespace ember
