#include "view/widgets.hpp"

#include "game/features/runes.hpp"
#include "game/preview.hpp"
#include "view/raster.hpp"
#include "view/world_view.hpp"

namespace ember {
namespace {

constexpr int key_padding = 4;

void view_key_at_scale(std::string_view label, Rect box, int scale, const Pen& pen)
{
    pen.plate({box.x - 1, box.y - 1, box.width + 2, box.height + 4}, colour::ink);
    pen.plate({box.x, box.y + 2, box.width, box.height}, colour::slate);
    pen.plate(box, colour::mist);
    pen.text(label, {box.x + key_padding * scale, box.y}, {colour::ink, Align::left, scale, 0});
}

Image preview_floor()
{
    constexpr int tile = 16;
    const glm::ivec2 size(preview_size);
    Image floor(size.x, size.y);
    const std::array shades{colour::pine, over(faded(colour::moss, 70), colour::pine)};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) floor.row(y)[x] = shades[(x / tile + y / tile) % 2];
    }
    return floor;
}

} // namespace

void view_dialog(Rect box, std::string_view heading, Pixel colour, const Pen& pen)
{
    pen.fill(whole_canvas, faded(colour::ink, 140));
    pen.fill(moved(box, 3, 4), faded(colour::ink, 110));
    pen.panel(box);
    pen.text(heading, {middle_of(box).x, box.y + 9}, {colour, Align::centre, 2});
}

void view_selection(Rect box, const Pen& pen)
{
    pen.plate(box, colour::plum, colour::gold);
}

void view_menu(const Menu& menu, const Pen& pen, int first)
{
    for (int index = first; index < std::ssize(menu.items); ++index) {
        const Menu::Item& item = menu.items[index];
        const bool is_selected = index == menu.selected;
        if (is_selected) view_selection(item.box, pen);
        pen.text(item.label, middle_of(item.box) - glm::ivec2(0, line_height / 2),
                 {is_selected ? colour::yellow : colour::mist, Align::centre});
    }
}

void view_help(const Menu& menu, int y, const Pen& pen)
{
    pen.text(menu.items[menu.selected].help, {middle_x, y}, {colour::cream, Align::centre});
}

void view_pair(Rect line, std::string_view label, std::string_view value, const Pen& pen)
{
    pen.text(label, {line.x, line.y}, {colour::stone});
    pen.text(value, {line.x + line.width, line.y}, {colour::white, Align::right});
}

int view_key(std::string_view label, glm::ivec2 at, const Pen& pen)
{
    const int width = pen.width_of(label) + 2 * key_padding;
    view_key_at_scale(label, {at.x, at.y, width, line_height}, 1, pen);
    return width;
}

void view_prompts(std::span<const Prompt> prompts, glm::ivec2 top, const Pen& pen, int scale)
{
    constexpr int gap = 5;
    constexpr int between = 14;
    const auto cap_width = [&](const Prompt& prompt) {
        return prompt.button.empty() ? 0 : (pen.width_of(prompt.button) + 2 * key_padding) * scale;
    };
    const auto width_of = [&](const Prompt& prompt) {
        return cap_width(prompt) + (gap + pen.width_of(prompt.meaning)) * scale;
    };
    int width = -between;
    for (const Prompt& prompt : prompts) width += width_of(prompt) + between;
    int x = within(top.x - width / 2, gap, canvas_size.x - width - gap);
    for (const Prompt& prompt : prompts) {
        if (!prompt.button.empty())
            view_key_at_scale(prompt.button, {x, top.y, cap_width(prompt), line_height * scale}, scale, pen);
        pen.text(prompt.meaning, {x + cap_width(prompt) + gap * scale, top.y + 1},
                 {colour::white, Align::left, scale});
        x += width_of(prompt) + between;
    }
}

void view_rune(const Rules& rules, Name rune, glm::ivec2 at, const Pen& pen, int scale)
{
    const Name icon = rune == Name::none ? name_of("empty") : rules.kinds.get<Rune>(rune).icon;
    pen.rune(icon == Name::none ? name_of("unknown") : icon, at, scale);
}

void view_wand(const Rules& rules, const Mixins& runes, int wand, glm::ivec2 at, const Pen& pen)
{
    pen.icon("wand_" + std::to_string(wand), at + glm::ivec2(10, 0));
    for (int slot = 0; slot < std::ssize(runes); ++slot)
        view_rune(rules, runes[slot], at + glm::ivec2(28 + slot * 17, 0), pen);
}

void view_preview(const Preview& preview, glm::ivec2 at, const Pen& pen)
{
    DrawList list;
    view_world(preview.decoration, 1, pen.atlas, list);
    Image picture = preview_floor();
    // The camera has the little room in the middle of a whole canvas.
    const auto paint = [&](Draws& draws) {
        for (Draw& draw : draws) {
            draw.x = static_cast<std::int16_t>(draw.x + list.origin.x);
            draw.y = static_cast<std::int16_t>(draw.y + list.origin.y);
        }
        rasterise(picture, draws);
    };
    for (Draws* layer : {&list.ground, &list.standing, &list.above}) paint(*layer);
    drain_colour(picture, list.drain, list.ms);
    paint(list.vivid);
    pen.plate({at.x - 1, at.y - 1, picture.width + 2, picture.height + 2}, colour::ink);
    pen.picture(picture, at);
    if (preview.session.phase == Phase::rewinding) pen.icon("rewind", at + glm::ivec2(12, 10));
}

} // namespace ember
