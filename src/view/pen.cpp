#include "view/pen.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace ember {
namespace {

std::u32string letters_of(std::string_view text)
{
    return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

} // namespace

int Pen::width_of(std::string_view line) const
{
    int width = 0;
    for (const char32_t letter : letters_of(line)) width += atlas.glyph(letter).advance;
    return greater(width - 1, 0);
}

void Pen::text(std::string_view line, glm::ivec2 at, TextStyle style) const
{
    if (style.align != Align::left)
        at.x -= width_of(line) * style.scale / (style.align == Align::centre ? 2 : 1);
    const std::u32string letters = letters_of(line);
    for (const bool is_outline : {true, false}) {
        glm::ivec2 next = at;
        for (const char32_t letter : letters) {
            const Atlas::Glyph& glyph = atlas.glyph(letter);
            draws.push_back(stamped(is_outline ? glyph.outline : glyph.letter, next, Ink::solid,
                                    is_outline ? style.outline : style.colour));
            draws.back().width = static_cast<std::int16_t>(style.scale);
            next.x += glyph.advance * style.scale;
            if (next.x > canvas_size.x) break;
        }
    }
}

std::vector<std::string> Pen::wrapped(std::string_view whole, int width) const
{
    std::vector<std::string> lines;
    const std::u32string letters = letters_of(whole);
    for (std::u32string_view rest = letters; !rest.empty();) {
        std::size_t fits = 0;
        for (int used = 0; fits < rest.size() && rest[fits] != U'\n' && used <= width; ++fits)
            used += atlas.glyph(rest[fits]).advance;
        const std::size_t space =
            fits < rest.size() && rest[fits] != U'\n' ? rest.substr(0, fits).rfind(U' ') : fits;
        const std::size_t end = space == std::u32string_view::npos ? fits : space;
        lines.push_back(boost::locale::conv::utf_to_utf<char>(rest.data(), rest.data() + end));
        rest.remove_prefix(lesser(rest.size(), end + (space == std::u32string_view::npos ? 0 : 1)));
    }
    return lines;
}

int Pen::paragraph(std::string_view whole, glm::ivec2 at, int width, TextStyle style) const
{
    int height = 0;
    for (const std::string& line : wrapped(whole, width / style.scale)) {
        text(line, {at.x, at.y + height}, style);
        height += line_height * style.scale;
    }
    return height;
}

void Pen::icon(std::string_view tag, glm::ivec2 at, std::size_t frame) const
{
    draws.push_back(stamped(atlas.sheet("hud").still(name_of(tag), frame), at));
}

void Pen::sprite(std::string_view sheet, glm::ivec2 at, Ticks age) const
{
    BakedSheet& baked = atlas.sheet(sheet);
    draws.push_back(stamped(baked.stamp(baked.frame_after(baked.tag(Act::idle), age)), at));
}

void Pen::rune(Name tag, glm::ivec2 at, int scale) const
{
    draws.push_back(stamped(atlas.sheet("runes").still(tag), at));
    draws.back().width = static_cast<std::int16_t>(scale);
}

void Pen::picture(const Image& image, glm::ivec2 at) const
{
    draws.push_back(stamped(
        insets->emplace_back(make_stamp(image, {0, 0, image.width, image.height}, {}, false, 0)), at));
}

void Pen::plate(Rect box, Pixel colour, Pixel edge) const
{
    fill({box.x + 1, box.y + 1, box.width - 2, box.height - 2}, colour);
    const Pixel line = edge != 0 ? edge : colour;
    for (const int y : {box.y, box.y + box.height - 1}) fill({box.x + 1, y, box.width - 2, 1}, line);
    for (const int x : {box.x, box.x + box.width - 1}) fill({x, box.y + 1, 1, box.height - 2}, line);
}

void Pen::bar(Rect box, float part, Pixel colour) const
{
    fill({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, colour::ink);
    fill(box, colour::plum);
    fill({box.x, box.y, static_cast<int>(std::ceil(within(part, 0.0F, 1.0F) * static_cast<float>(box.width))),
          box.height},
         colour);
}

std::string grouped(std::int64_t count)
{
    std::string digits = std::to_string(count);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return digits;
}

std::string clock_text(Ticks ticks)
{
    const int seconds = ticks / ticks_per_second;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace ember
