#include "support/sitting.hpp"

#include "cli/outings.hpp"
#include "game/features/motion.hpp"
#include "game/seats.hpp"

namespace ember::test {

Sitting::Sitting()
{
    static const auto almanac = almanac_for(library().assets, begin(yard()).rules);
    app.almanac = almanac;
    app = at_title(std::move(app));
}

Sitting::Sitting(const Recipe& recipe, const Outing& outing) : Sitting()
{
    send(RunLoaded{outing, std::make_shared<const Session>(begin(recipe))});
}

void Sitting::send(const Event& event)
{
    AppFold::Updated updated = update(std::move(app), event, {});
    app = std::move(updated.state);
    for (const Effect& effect : updated.effects) {
        effects.push_back(effect);
        if (const auto* wanted = std::get_if<LoadRun>(&effect))
            send(RunLoaded{wanted->outing,
                           std::make_shared<const Session>(begin(recipe_for(wanted->outing, {})))});
    }
}

void Sitting::hold(Button button, bool down, Source source)
{
    if (!finished(app)) send(ButtonChanged{button, down, source});
}

void Sitting::tap(Button button, Source source)
{
    hold(button, true, source);
    hold(button, false, source);
}

void Sitting::click(Rect box)
{
    send(PointerMoved{Vec2(box.x + box.width / 2, box.y + box.height / 2)});
    tap(mouse::left);
}

void Sitting::wait(Ticks ticks)
{
    for (; ticks > 0 && is_moving(app); --ticks) send(Tick{});
}

const Menu& Sitting::menu() const
{
    const auto menu_of = [](const auto& screen) -> const Menu& {
        if constexpr (requires { screen.menu; }) return screen.menu;
        throw std::runtime_error("the screen has no menu");
    };
    return std::visit(menu_of, app.screens.back());
}

void Sitting::choose(std::string_view label)
{
    const auto item = std::ranges::find(menu().items, label, &Menu::Item::label);
    if (item == menu().items.end()) throw std::runtime_error("the menu has no " + std::string(label));
    click(item->box);
}

Vec2 Sitting::place(int seat) const
{
    return component_of<Position>(*app.session,
                                  static_cast<std::uint32_t>(player_in_seat(*app.session->present, seat)))
        .at;
}

} // namespace ember::test
