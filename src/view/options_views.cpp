#include "view/screen_views.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

void view_dial(const Dial& dial, int value, Rect row, bool is_selected, const Pen& pen)
{
    const Rect slider = slider_in(row);
    const int y = row.y + 2;
    if (!dial.words.empty()) {
        const int middle = slider.x + 66;
        pen.text(dial.words[value], {middle, y}, {colour::white, Align::centre});
        for (const int side : {-1, 1})
            pen.text(side < 0 ? "«" : "»", {middle + side * 62, y},
                     {is_selected ? colour::gold : colour::mauve, Align::centre});
        return;
    }
    const Dial::Range range = dial.range();
    const int filled = slider.width * (value - range.least) / (range.most - range.least);
    pen.plate({slider.x - 1, slider.y - 1, slider.width + 2, slider.height + 2}, colour::ink);
    pen.fill({slider.x, slider.y, filled, slider.height}, colour::orange);
    pen.plate({slider.x + filled - 2, slider.y - 3, 5, 10}, colour::white, colour::ink);
    pen.text(std::to_string(value) + "%", {row.x + row.width - 6, y}, {colour::white, Align::right});
}

void view_tabs(const OptionsPage& page, const Pen& pen)
{
    pen.fill({148, 97, 344, 1}, colour::mauve);
    for (int topic = 0; topic < std::ssize(topic_names); ++topic) {
        const Rect box = page.menu.items[topic].box;
        const bool is_open = topic == static_cast<int>(page.topic);
        if (topic == page.menu.selected) view_selection(box, pen);
        if (is_open) pen.fill({box.x, 96, box.width, 3}, colour::gold);
        pen.text(topic_names[topic], {middle_of(box).x, box.y + 3},
                 {is_open ? colour::yellow : colour::stone, Align::centre});
    }
}

void view_binding(const Rebinding& rebinding, int cell, const App& app, const Pen& pen)
{
    const Rect box = rebinding.menu.items[cell].box;
    const Action action = all_actions.at(cell / slots_in_a_row).action;
    const std::optional<Button> button = app.settings.bindings[action][cell % slots_in_a_row];
    const bool clashes = app.settings.bindings.conflict(action, cell % slots_in_a_row).has_value();
    const bool is_selected = cell == rebinding.menu.selected;
    pen.plate(box,
              clashes       ? colour::wine
              : is_selected ? colour::plum
                            : faded(colour::ink, 130),
              is_selected ? colour::gold : 0);
    if (clashes) pen.text("!", {box.x + 5, box.y + 1}, {colour::yellow});
    const bool is_asking = is_selected && rebinding.is_listening;
    pen.text(is_asking ? "Press…"
             : button  ? label_of(*button, app.devices)
                       : "·",
             {middle_of(box).x, box.y + 1},
             {is_asking ? colour::yellow
              : button  ? colour::white
                        : colour::slate,
              Align::centre});
}

std::vector<Prompt> rebinding_prompts(const Rebinding& rebinding, const App& app)
{
    const int cell = rebinding.menu.selected;
    if (cell >= binding_cells) return {};
    const ActionName& action = all_actions.at(cell / slots_in_a_row);
    if (rebinding.is_listening) {
        const std::string wanted =
            cell % slots_in_a_row < first_pad_slot ? "a key or mouse button" : "a controller's button";
        return {{{}, "Press " + wanted + " for " + std::string(action.shown)}};
    }
    std::vector<Prompt> prompts{{menu_prompt(app.devices, key::enter, pad::a), "Change"},
                                {menu_prompt(app.devices, key::del, pad::x), "Clear"}};
    if (const std::optional<Action> other =
            app.settings.bindings.conflict(action.action, cell % slots_in_a_row))
        prompts.push_back({{},
                           "! This button also does " +
                               std::string(all_actions.at(static_cast<std::size_t>(*other)).shown)});
    return prompts;
}

} // namespace

void view_screen(const OptionsPage& page, const App& app, const Pen& pen)
{
    view_dialog({132, 36, 376, 288}, "Options", colour::gold, pen);
    view_tabs(page, pen);
    const int footer = static_cast<int>(page.menu.items.size()) - 2;
    for (int index = topic_names.size(); index < footer; ++index) {
        const Menu::Item& item = page.menu.items[index];
        const bool is_selected = index == page.menu.selected;
        if (is_selected) view_selection(item.box, pen);
        pen.text(item.label, {item.box.x + 8, item.box.y + 2}, {is_selected ? colour::yellow : colour::mist});
        if (const Dial* dial = dial_at(page, index))
            view_dial(*dial, app.settings.*dial->value, item.box, is_selected, pen);
    }
    view_help(page.menu, 266, pen);
    pen.fill({148, 287, 344, 1}, colour::plum);
    view_menu(page.menu, pen, footer);
}

void view_screen(const Rebinding& rebinding, const App& app, const Pen& pen)
{
    view_dialog({28, 10, 584, 340}, "Buttons", colour::gold, pen);
    pen.text("Keyboard and mouse", {274, 48}, {colour::stone, Align::centre});
    pen.text("Controller", {490, 48}, {colour::stone, Align::centre});
    for (int cell = 0; cell < binding_cells; ++cell) {
        const int row = cell / slots_in_a_row;
        if (cell % slots_in_a_row == 0)
            pen.text(all_actions.at(row).shown, {46, rebinding.menu.items[cell].box.y + 1},
                     {row == rebinding.menu.selected / slots_in_a_row ? colour::yellow : colour::mist});
        view_binding(rebinding, cell, app, pen);
    }
    view_prompts(rebinding_prompts(rebinding, app), {middle_x, 308}, pen);
    view_menu(rebinding.menu, pen, binding_cells);
}

} // namespace ember
