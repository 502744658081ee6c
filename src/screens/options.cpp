#include "screens/turn.hpp"

namespace ember {
namespace {

constexpr int topic_count = topic_names.size();

void set_dial(Turn& turn, const Dial& dial, int value)
{
    const Dial::Range range = dial.range();
    change_settings(
        turn, [&](Settings& settings) { settings.*dial.value = within(value, range.least, range.most); });
    const Source source = turn.app.devices.hands[0].source;
    if (dial.value == &Settings::rumble && source != Source::desk)
        turn.effects.emplace_back(Rumble{source, part_of(turn.app.settings.rumble), 150});
}

/// Words go round, and a percentage stops at its ends.
void step_dial(Turn& turn, const Dial& dial, int steps)
{
    const int value = turn.app.settings.*dial.value + steps * dial.range().step;
    const auto words = static_cast<int>(dial.words.size());
    set_dial(turn, dial, words > 0 ? (value + words) % words : value);
}

Transition restore_topic(Turn& turn, Topic topic)
{
    change_settings(turn, [&](Settings& settings) {
        for (const Dial& dial : dials()) {
            if (dial.topic == topic) settings.*dial.value = Settings{}.*dial.value;
        }
    });
    return {};
}

Choices options_choices(OptionsPage& page)
{
    Choices choices;
    for (int topic = 0; topic < topic_count; ++topic) {
        choices.push_back(
            {{std::string(topic_names[topic]), {148 + topic * 86, 78, 86, 18}}, [&page, topic](Turn&) {
                 page.topic = static_cast<Topic>(topic);
                 return Transition{};
             }});
    }
    const auto next_row = [&] {
        return Rect{148, 106 + (static_cast<int>(choices.size()) - topic_count) * 18, 344, 17};
    };
    for (const Dial& dial : dials()) {
        if (dial.topic != page.topic) continue;
        choices.push_back(
            {{std::string(dial.label), next_row(), std::string(dial.help)}, [&dial](Turn& turn) {
                 if (!dial.words.empty()) step_dial(turn, dial, 1);
                 return Transition{};
             }});
    }
    if (page.topic == Topic::controls)
        choices.push_back({{"Change buttons…", next_row(), "For the keyboard, the mouse and controllers."},
                           open_screen<Rebinding>});
    choices.push_back(back_choice(row_box({266, 296}, 0, 100)));
    choices.push_back(
        {{"Defaults", row_box({374, 296}, 0, 100), "Puts the settings on this page back as they came."},
         [&page](Turn& turn) { return restore_topic(turn, page.topic); }});
    return choices;
}

/// A slider follows the mouse while its button is down.
void drag_slider(Turn& turn, const Dial& dial, Rect row)
{
    const Devices& devices = turn.app.devices;
    const Rect slider = slider_in(row);
    constexpr int slack = 12;
    if (!devices.pointer ||
        !contains({slider.x - slack, row.y, slider.width + 2 * slack, row.height}, *devices.pointer) ||
        std::ranges::count(devices.held, mouse::left, &Devices::Press::button) == 0)
        return;
    const Dial::Range range = dial.range();
    const float along =
        (devices.pointer->x - static_cast<float>(slider.x)) / static_cast<float>(slider.width);
    const auto steps =
        std::lround(along * static_cast<float>(range.most - range.least) / static_cast<float>(range.step));
    set_dial(turn, dial, range.least + static_cast<int>(steps) * range.step);
}

/// The shoulder buttons and Tab turn the page from anywhere; the arrows do along the row of topics.
void follow_topic(OptionsPage& page, const Event& event)
{
    const int turns = is_press(event, pad::right_shoulder) || is_press(event, key::tab) ? 1
                      : is_press(event, pad::left_shoulder)                             ? topic_count - 1
                                                                                        : 0;
    int& selected = page.menu.selected;
    if (turns > 0) selected = (static_cast<int>(page.topic) + turns) % topic_count;
    const Nav nav = nav_of(event);
    if (selected >= topic_count) return;
    if (nav == Nav::up || nav == Nav::down) selected = static_cast<int>(page.topic);
    if (nav == Nav::left || nav == Nav::right || turns > 0) page.topic = static_cast<Topic>(selected);
}

} // namespace

const Dial* dial_at(const OptionsPage& page, int item)
{
    int place = topic_count;
    for (const Dial& dial : dials()) {
        if (dial.topic == page.topic && place++ == item) return &dial;
    }
    return nullptr;
}

void show(OptionsPage& page, Turn&)
{
    fill(page.menu, options_choices(page));
}

Transition update(OptionsPage& page, Turn& turn, const Event& event)
{
    if (goes_back(event, turn.effects)) return pop();
    Transition next = choose_from(page.menu, options_choices(page), turn, event);
    if (const Dial* dial = dial_at(page, page.menu.selected)) {
        const int before = turn.app.settings.*dial->value;
        const Nav nav = nav_of(event);
        if (nav == Nav::left || nav == Nav::right) step_dial(turn, *dial, nav == Nav::left ? -1 : 1);
        if (dial->words.empty()) drag_slider(turn, *dial, page.menu.items[page.menu.selected].box);
        if (turn.app.settings.*dial->value != before)
            turn.effects.emplace_back(PlaySound{name_of("menu_move")});
    }
    follow_topic(page, event);
    show(page, turn);
    return next;
}

} // namespace ember
