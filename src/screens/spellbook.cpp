#include "game/spellbook.hpp"

#include "screens/previews.hpp"
#include "screens/turn.hpp"

namespace ember {
namespace {

void lay_out_pages(Spellbook& book, const Rules& rules)
{
    constexpr int runes_across = 12;
    book.pages = all_runes(rules);
    std::ranges::stable_sort(book.pages, {}, [&](Name rune) { return rules.kinds.get<Rune>(rune).family; });
    int top = 0;
    for (int index = 0; index < std::ssize(book.pages); ++index) {
        top = 86 + index / runes_across * 26;
        book.menu.items.push_back({{}, {54 + index % runes_across * 26, top, 24, 24}});
    }
    const std::vector<Name> discoveries = all_discoveries(rules);
    // Rows close up when a mod adds more than the page holds.
    const int rows = static_cast<int>(discoveries.size() + 1) / 2;
    const int step = within((306 - (top + 48)) / greater(rows, 1), 1, 21);
    for (int index = 0; index < std::ssize(discoveries); ++index)
        book.menu.items.push_back(
            {{}, {54 + index / rows * 156, top + 48 + index % rows * step, 154, step - 1}});
    book.pages.insert(book.pages.end(), discoveries.begin(), discoveries.end());
}

/// Only what the player has found is shown at work.
void open_page(Spellbook& book, const App& app)
{
    book.preview.reset();
    if (book.menu.selected >= std::ssize(book.pages)) return;
    const std::shared_ptr<const Rules>& rules = app.almanac->rules;
    const Name page = book.pages[book.menu.selected];
    if (!app.profile.journal.spells.contains(std::string(rules->text_of(page)))) return;
    const Mixins ingredients = rules->kinds.get<Discovery>(page).runes;
    book.preview = preview_of(rules, ingredients != Mixins{} ? ingredients : Mixins{page});
}

} // namespace

void show(Spellbook& book, Turn& turn)
{
    if (turn.app.almanac->rules) lay_out_pages(book, *turn.app.almanac->rules);
    book.menu.items.push_back({"Back", row_box({209, 310}, 0, 90)});
    open_page(book, turn.app);
}

Transition update(Spellbook& book, Turn& turn, const Event& event)
{
    if (book.preview && std::holds_alternative<Tick>(event))
        advance_preview(*book.preview, turn.app.decoration);
    const int before = book.menu.selected;
    if (goes_back(event, turn.effects) ||
        operate(book.menu, event, turn.app.devices.pointer, turn.effects) == std::ssize(book.pages))
        return pop();
    if (book.menu.selected != before) open_page(book, turn.app);
    return {};
}

} // namespace ember
