#include "game/journey.hpp"
#include "screens/previews.hpp"
#include "screens/runs.hpp"

namespace ember {
namespace {

void offer_cards(Picking& picking, int selected)
{
    picking.card.reset();
    picking.menu = {{}, selected};
    for (int card = 0; card < runes_offered; ++card) picking.menu.items.push_back({{}, rune_card(card)});
}

void offer_slots(Picking& picking, int card, const Session& session)
{
    picking.card = card;
    picking.menu = {{}, default_slot(session) - 1};
    for (int slot = 0; slot < wand_count * slots_in_a_wand; ++slot)
        picking.menu.items.push_back({{}, wand_slot(slot)});
}

/// Each card shows the wand as it would be, with the slot that is selected or else the usual one.
void refresh_previews(Picking& picking, const Session& session)
{
    for (int card = 0; card < runes_offered; ++card) {
        const Mixins runes =
            runes_if_picked(session, card + 1, picking.card == card ? picking.menu.selected + 1 : 0);
        if (card == std::ssize(picking.previews))
            picking.previews.push_back(preview_of(session.rules, runes));
        if (picking.previews[card].runes != runes) picking.previews[card] = preview_of(session.rules, runes);
    }
}

Transition take(Picking& picking, Turn& turn, int slot)
{
    AllControls controls{};
    controls[0].pick = *picking.card + 1;
    controls[0].slot = slot + 1;
    controls[1].joined = turn.app.devices.second.has_value();
    advance_run(turn, controls);
    turn.effects.emplace_back(PlaySound{.sound = name_of("rune"), .in_tune = true});
    return turn.app.session->phase == Phase::picking ? replace_with(Picking{}) : pop();
}

Transition choose_slot(Picking& picking, Turn& turn, const Event& event)
{
    const std::optional<Vec2> pointer = turn.app.devices.pointer;
    if (goes_back(event, turn.effects)) {
        offer_cards(picking, *picking.card);
        return {};
    }
    if (const std::optional<int> slot = operate(picking.menu, event, pointer, turn.effects))
        return take(picking, turn, *slot);
    // A second click on the card takes it, and a click on another is a change of mind.
    for (int card = 0; card < runes_offered && pointer && is_press(event, mouse::left); ++card) {
        if (!contains(rune_card(card), *pointer)) continue;
        if (card == picking.card) return take(picking, turn, picking.menu.selected);
        picking.card = card;
    }
    return {};
}

Transition choose_card(Picking& picking, Turn& turn, const Event& event)
{
    if (is_press(event, key::escape) || is_press(event, pad::start) || is_press(event, mouse::middle))
        return push(Pause{});
    if (picking.age < settling_time && press_in(event) != nullptr) return {};
    if (const std::optional<int> card = operate(picking.menu, event, turn.app.devices.pointer, turn.effects))
        offer_slots(picking, *card, *turn.app.session);
    return {};
}

} // namespace

void show(Picking& picking, Turn& turn)
{
    if (picking.menu.items.empty()) offer_cards(picking, 0);
    refresh_previews(picking, *turn.app.session);
}

Transition update(Picking& picking, Turn& turn, const Event& event)
{
    if (std::holds_alternative<Tick>(event)) {
        ++picking.age;
        refresh_previews(picking, *turn.app.session);
        for (Preview& preview : picking.previews) advance_preview(preview, turn.app.decoration);
        return {};
    }
    if (Transition pause = interruption(turn.app, event); pause.verb != Transition::Verb::stay) return pause;
    return picking.card ? choose_slot(picking, turn, event) : choose_card(picking, turn, event);
}

} // namespace ember
