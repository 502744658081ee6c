#include "devtools/cards/page.hpp"

#include "devtools/cards/animated_png.hpp"
#include "engine/workers.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace ember {
namespace {

constexpr Ticks ticks_a_picture = 2;
constexpr std::size_t cards_on_first_screen = 16;

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Emberwarren cards</title>
<style>
:root { color-scheme: dark; }
body { margin: 0 auto; padding: 32px 16px 64px; max-width: 1352px; background: #1b1226; color: #dcd3de;
       font: 15px/1.45 system-ui, sans-serif; }
header { text-align: center; }
h1 { margin: 0 0 8px; color: #ffb640; font-size: 36px; }
h2 { grid-column: 1 / -1; margin: 24px 0 0; color: #ffb640; font-size: 26px; }
nav { grid-column: 1 / -1; margin-top: -16px; font-size: 13px; line-height: 1.9; }
nav a { margin-right: 12px; white-space: nowrap; }
a { color: #9ce8f2; text-decoration: none; }
a:hover { text-decoration: underline; }
main { display: grid; grid-template-columns: repeat(auto-fill, 320px); gap: 24px; justify-content: center; }
article { display: flex; flex-direction: column; background: #271a33; border-bottom: 3px solid #54345c;
          overflow-wrap: anywhere; scroll-margin: 24px; }
article:target { outline: 3px solid #f77a2e; }
img { display: block; image-rendering: pixelated; }
h3 { margin: 12px 14px 4px; color: #fbd9ab; font-size: 19px; }
article p { margin: 0 14px 12px; }
code, pre { font: 13px/1.4 ui-monospace, monospace; color: #c383f0; }
details { margin: auto 14px 12px; }
summary { color: #a5a0b8; font-size: 13px; cursor: pointer; }
pre { margin: 8px 0 0; padding: 8px; max-height: 320px; overflow: auto; white-space: pre-wrap; background: #1b1226;
      color: #dcd3de; }
</style>
<header>
<h1>Emberwarren cards</h1>
<p>Each scene is a scenario file, played and drawn by the game. <code>emberwarren cards</code> shows them live.</p>
</header>
)";

/// A file's name may hold what an address may not.
std::string picture_name(const Card& card, std::size_t index)
{
    const bool is_plain = std::ranges::all_of(card.name, [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    });
    return (is_plain ? card.name : fmt::format("card.{}", index)) + ".png";
}

std::string animation_of(const Card& card, const std::shared_ptr<const Media>& media)
{
    CardPlayer player(card, media);
    Painter painter;
    AnimatedPng animation(ticks_per_second / ticks_a_picture);
    for (Ticks tick = 0; tick < player.length(); ++tick, player.tick()) {
        if (tick % ticks_a_picture == 0) animation.add(player.picture(painter));
    }
    return animation.bytes();
}

/// What stands between backticks is code.
void add_prose(pugi::xml_node paragraph, const std::string& text)
{
    std::vector<std::string> pieces;
    boost::split(pieces, text, [](char letter) { return letter == '`'; });
    for (std::size_t index = 0; index < pieces.size(); ++index)
        paragraph.append_child(index % 2 == 0 ? "span" : "code").text() = pieces[index].c_str();
}

void add_article(pugi::xml_node all, const Card& card, const std::string& picture, bool is_far_down)
{
    pugi::xml_node article = all.append_child("article");
    article.append_attribute("id") = Path(picture).stem().c_str();
    pugi::xml_node image = article.append_child("img");
    image.append_attribute("src") = picture.c_str();
    image.append_attribute("alt") = ("An animation: " + card.title).c_str();
    image.append_attribute("width") = card_size.x;
    image.append_attribute("height") = card_size.y;
    if (is_far_down) image.append_attribute("loading") = "lazy";
    article.append_child("h3").text() = card.title.c_str();
    add_prose(article.append_child("p"), card.about);
    pugi::xml_node details = article.append_child("details");
    details.append_child("summary").text() = ("cards/" + card.name + ".toml").c_str();
    details.append_child("pre").text() = card.source.c_str();
}

/// Built as a tree, so that a card's words can only ever be text.
std::string page_of(std::span<const Card> cards)
{
    pugi::xml_document document;
    pugi::xml_node links;
    pugi::xml_node all = document.append_child("main");
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (index == 0 || cards[index].section != cards[index - 1].section) {
            all.append_child("h2").text() = std::string(cards[index].section).c_str();
            links = all.append_child("nav");
        }
        add_article(all, cards[index], picture_name(cards[index], index), index >= cards_on_first_screen);
        pugi::xml_node link = links.append_child("a");
        link.append_attribute("href") = (std::string("#") + all.last_child().attribute("id").value()).c_str();
        link.text() = cards[index].title.c_str();
        links.append_child(pugi::node_pcdata).set_value("\n");
    }
    // To HTML, `<span/>` opens an element.
    constexpr unsigned as_html = pugi::format_raw | pugi::format_no_empty_element_tags;
    std::ostringstream page;
    all.print(page << page_start, "", as_html);
    return boost::erase_all_copy(page.str(), "</img>") + "\n</html>\n";
}

} // namespace

void write_cards_page(std::span<const Card> cards, const std::shared_ptr<const Media>& media,
                      const Path& folder, Workers& workers)
{
    std::error_code reported_on_writing;
    std::filesystem::create_directories(folder, reported_on_writing);
    write_file(folder / "index.html", page_of(cards));
    workers.for_each(cards.size(), [&](std::size_t index) {
        write_file(folder / picture_name(cards[index], index), animation_of(cards[index], media));
    });
}

} // namespace ember
