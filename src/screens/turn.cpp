#include "screens/turn.hpp"

namespace ember {

void handle_zoom(App& app, const Event& event)
{
    const auto* wheel = std::get_if<WheelTurned>(&event);
    if (wheel == nullptr && !is_press(event, Action::zoom, app.settings.bindings)) return;
    const Vec2 screens = level_of(*app.session->present).terrain.extent() / Vec2(canvas_size);
    int furthest = 0;
    while (furthest < furthest_zoom && greater(screens.x, screens.y) > static_cast<float>(1 << furthest))
        ++furthest;
    int& zoom = app.decoration.camera.zoom;
    zoom -= std::exchange(app.decoration.camera.widened, 0);
    zoom = wheel != nullptr ? within(zoom - wheel->notches, 0, furthest) : (zoom + 1) % (furthest + 1);
}

void change_settings(Turn& turn, const std::function<void(Settings&)>& change)
{
    Settings& settings = turn.app.settings;
    const auto before = std::make_shared<const Settings>(settings);
    change(settings);
    if (settings != *before)
        turn.effects.emplace_back(SettingsChanged{before, std::make_shared<const Settings>(settings)});
}

void note_down(Turn& turn, const Journal& news)
{
    Journal& journal = turn.app.profile.journal;
    const Journal before = journal;
    journal.add(news);
    if (journal != before) turn.effects.emplace_back(JournalGrew{std::make_shared<const Journal>(journal)});
}

void tell(App& app, const std::string& text)
{
    constexpr Ticks to_notice = 150;
    constexpr Ticks for_a_letter = 3;
    Toast& toast = app.toast;
    toast.text = toast.left > 0 && toast.text != text ? toast.text + '\n' + text : text;
    toast.left = to_notice + for_a_letter * static_cast<Ticks>(toast.text.size());
}

Choices in_a_column(Choices choices, glm::ivec2 top, int width)
{
    for (int row = 0; row < std::ssize(choices); ++row) choices[row].item.box = row_box(top, row, width);
    return choices;
}

void fill(Menu& menu, const Choices& choices)
{
    menu.items.clear();
    for (const Choice& choice : choices) menu.items.push_back(choice.item);
    menu.selected = lesser(menu.selected, static_cast<int>(choices.size()) - 1);
}

Transition choose_from(Menu& menu, const Choices& choices, Turn& turn, const Event& event)
{
    fill(menu, choices);
    const std::optional<int> chosen = operate(menu, event, turn.app.devices.pointer, turn.effects);
    return chosen && choices[*chosen].choose ? choices[*chosen].choose(turn) : Transition{};
}

} // namespace ember
