#include "game/journey.hpp"
#include "game/spellbook.hpp"
#include "view/screen_views.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

bool knows(const App& app, const Rules& rules, Name kind)
{
    return app.profile.journal.spells.contains(std::string(rules.text_of(kind)));
}

std::string_view family_of(const Rules& rules, Name rune)
{
    constexpr std::array families{"Motion", "Payload", "Time"};
    return families.at(static_cast<std::size_t>(rules.kinds.get<Rune>(rune).family));
}

/// What the offered rune would complete, if anything.
std::string discovery_line(const App& app, Name rune, const Mixins& wand)
{
    const Rules& rules = *app.session->rules;
    std::string line;
    for (const Name found : discoveries_in(rules, wand)) {
        if (std::ranges::count(rules.kinds.get<Discovery>(found).runes, rune) == 0) continue;
        if (!knows(app, rules, found)) return "Makes a new discovery!";
        line = "Makes: " + std::string(title_of(rules, found));
    }
    return line;
}

void view_card(const Picking& picking, int card, const App& app, const Pen& pen)
{
    const Rules& rules = *app.session->rules;
    const Name rune = app.session->journey.offer[card];
    const bool is_selected = card == picking.card.value_or(picking.menu.selected);
    const Rect box = moved(rune_card(card), 0, is_selected ? -3 : 0);
    if (is_selected) pen.plate({box.x - 2, box.y - 2, box.width + 4, box.height + 4}, colour::yellow);
    if (is_selected)
        pen.panel(box);
    else
        pen.plate(box, colour::dusk, colour::plum);
    view_rune(rules, rune, {box.x + 26, box.y + 26}, pen, 2);
    pen.text(title_of(rules, rune), {box.x + 50, box.y + 7},
             {is_selected ? colour::yellow : colour::mist, Align::left, 2});
    pen.text(family_of(rules, rune), {box.x + 50, box.y + 32}, {colour::stone});
    view_preview(picking.previews[card], {box.x + 10, box.y + 50}, pen);
    pen.paragraph(help_of(rules, rune), {box.x + 10, box.y + 154}, box.width - 24, {colour::white});
    pen.text(discovery_line(app, rune, picking.previews[card].runes),
             {middle_of(box).x, box.y + box.height - 19}, {colour::ice, Align::centre});
    if (picking.card && !is_selected) pen.plate(box, faded(colour::ink, 170));
}

void view_slots(const Picking& picking, const Session& session, const Pen& pen)
{
    const Wands wands = wands_of(session, session.journey.picker).value_or(Wands{});
    for (int slot = 0; slot < wand_count * slots_in_a_wand; ++slot) {
        const Rect box = wand_slot(slot);
        const int wand = slot / slots_in_a_wand;
        const bool is_selected = picking.card && slot == picking.menu.selected;
        if (slot % slots_in_a_wand == 0) {
            pen.plate({box.x - 28, box.y - 3, 134, 30}, colour::dusk, colour::plum);
            pen.icon("wand_" + std::to_string(wand + 1), {box.x - 13, box.y + 12});
            if (wand + 1 == wands.held)
                pen.text("In hand", {box.x + 39, box.y + 29}, {colour::stone, Align::centre});
        }
        if (is_selected) view_selection(box, pen);
        if (is_selected) pen.icon("arrow", {box.x + 12, box.y - 7}, 2);
        view_rune(*session.rules,
                  is_selected ? session.journey.offer[*picking.card]
                              : wands.runes[wand][slot % slots_in_a_wand],
                  middle_of(box), pen);
    }
}

std::string slot_meaning(const Picking& picking, const Session& session)
{
    const int slot = picking.menu.selected;
    const Name old = wands_of(session, session.journey.picker)
                         .value_or(Wands{})
                         .runes[slot / slots_in_a_wand][slot % slots_in_a_wand];
    return old == Name::none ? "Put it here" : "Replace " + std::string(title_of(*session.rules, old));
}

/// Runes that the player has not held stay a secret.
void view_known_rune(const App& app, Name rune, glm::ivec2 at, const Pen& pen, int scale = 1)
{
    const Rules& rules = *app.almanac->rules;
    if (knows(app, rules, rune))
        view_rune(rules, rune, at, pen, scale);
    else
        pen.rune(name_of("unknown"), at, scale);
}

/// One that is still to be made shows those of its runes that are known, as a clue.
void view_discovery(const App& app, Name page, Rect box, const Pen& pen)
{
    const Rules& rules = *app.almanac->rules;
    const int y = middle_of(box).y;
    if (knows(app, rules, page)) return pen.text(title_of(rules, page), {box.x + 6, y - 6});
    int x = box.x + 12;
    for (const Name rune : rules.kinds.get<Discovery>(page).runes) {
        if (rune == Name::none) continue;
        if (x > box.x + 12) pen.text("+", {x - 14, y - 6}, {colour::slate, Align::centre});
        view_known_rune(app, rune, {std::exchange(x, x + 28), y}, pen);
    }
}

void view_index(const Spellbook& book, const App& app, const Pen& pen)
{
    const Rules& rules = *app.almanac->rules;
    std::array<int, 2> known{};
    std::array<int, 2> all{};
    std::array<int, 2> tops{};
    for (int index = 0; index < std::ssize(book.pages); ++index) {
        const Name page = book.pages[index];
        const Rect box = book.menu.items[index].box;
        const bool is_known = knows(app, rules, page);
        const int part = rules.kinds.get<Discovery>(page).runes == Mixins{} ? 0 : 1;
        if (all[part]++ == 0) tops[part] = box.y - 15;
        known[part] += is_known ? 1 : 0;
        if (index == book.menu.selected) view_selection(box, pen);
        if (part == 0)
            view_known_rune(app, page, middle_of(box), pen);
        else
            view_discovery(app, page, box, pen);
    }
    for (const int part : {0, 1}) {
        pen.text(part == 0 ? "Runes" : "Discoveries", {58, tops[part]}, {colour::gold});
        pen.text(std::to_string(known[part]) + " of " + std::to_string(all[part]), {362, tops[part]},
                 {colour::stone, Align::right});
    }
}

void view_page(const Spellbook& book, const App& app, const Pen& pen)
{
    constexpr int middle = 488;
    const Rules& rules = *app.almanac->rules;
    const Name page = book.pages[book.menu.selected];
    const Mixins ingredients = rules.kinds.get<Discovery>(page).runes;
    const bool is_rune = ingredients == Mixins{};
    std::vector<Name> runes =
        is_rune ? std::vector{page} : std::vector(ingredients.begin(), ingredients.end());
    std::erase(runes, Name::none);
    int x = middle - static_cast<int>(runes.size() - 1) * 24;
    for (const Name rune : runes) {
        if (rune != runes.front()) pen.text("+", {x - 24, 88}, {colour::stone, Align::centre});
        view_known_rune(app, rune, {std::exchange(x, x + 48), 94}, pen, 2);
    }
    pen.text(book.preview ? title_of(rules, page) : "Not found yet", {middle, 120},
             {book.preview ? colour::yellow : colour::stone, Align::centre});
    if (book.preview) view_preview(*book.preview, {middle - 88, 140}, pen);
    const std::string_view clue =
        is_rune ? "Runes are offered in the Campaign and in Endless." : "Put these runes in one wand.";
    pen.paragraph(book.preview ? help_of(rules, page) : clue, {middle, book.preview ? 246 : 140}, 180,
                  {colour::mist, Align::centre});
}

} // namespace

void view_screen(const Picking& picking, const App& app, const Pen& pen)
{
    const Session& session = *app.session;
    pen.fill(whole_canvas, faded(colour::ink, 205));
    const std::string who = !wands_of(session, 2)         ? ""
                            : session.journey.picker == 1 ? "Player one: "
                                                          : "Player two: ";
    pen.text(who + (picking.card ? "Where does it go?" : "Choose a rune"), {middle_x, 8},
             {colour::gold, Align::centre, 2});
    for (int card = 0; card < runes_offered; ++card) view_card(picking, card, app, pen);
    view_slots(picking, session, pen);
    const int seat = session.journey.picker - 1;
    const std::string accept = menu_prompt(app.devices, key::enter, pad::a, seat);
    std::vector<Prompt> prompts{{"← →", "Look"}, {accept, "Take"}};
    if (picking.card)
        prompts = {{"← →", "Slot"},
                   {accept, slot_meaning(picking, session)},
                   {menu_prompt(app.devices, key::escape, pad::b, seat), "Back"}};
    view_prompts(prompts, {middle_x, 336}, pen);
}

void view_screen(const Spellbook& book, const App& app, const Pen& pen)
{
    view_dialog({38, 24, 564, 312}, "Spellbook", colour::gold, pen);
    pen.fill({376, 70, 1, 254}, colour::plum);
    if (!book.pages.empty()) view_index(book, app, pen);
    if (book.menu.selected < std::ssize(book.pages)) view_page(book, app, pen);
    view_menu(book.menu, pen, static_cast<int>(book.pages.size()));
}

} // namespace ember
