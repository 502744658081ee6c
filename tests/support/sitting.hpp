#pragma once

#include "screens/app.hpp"
#include "support/game.hpp"

namespace ember::test {

/// The fold that players run, with the test for its window. Runs load at once; other effects are only kept.
class Sitting {
public:
    /// At the title.
    Sitting();

    /// In a run, which counts as a game of Classic unless the outing says otherwise.
    explicit Sitting(const Recipe& recipe, const Outing& outing = {});

    void send(const Event& event);
    void hold(Button button, bool down = true, Source source = Source::desk);
    void tap(Button button, Source source = Source::desk);
    void click(Rect box);
    void wait(Ticks ticks);

    /// The top screen's. Throws if it has none.
    const Menu& menu() const;
    std::string selected() const { return menu().items[menu().selected].label; }

    /// Clicks the item with this label. Throws if there is none.
    void choose(std::string_view label);

    template <class Wanted>
    bool is_on() const
    {
        return !app.screens.empty() && std::holds_alternative<Wanted>(app.screens.back());
    }

    template <class Wanted>
    std::vector<Wanted> asked() const
    {
        std::vector<Wanted> found;
        for (const Effect& effect : effects) {
            if (const auto* one = std::get_if<Wanted>(&effect)) found.push_back(*one);
        }
        return found;
    }

    /// What a seat, from 1, did in the last tick.
    Controls controls(int seat = 1) const { return asked<Advanced>().back().controls.at(seat - 1); }
    Vec2 place(int seat = 1) const;

    App app;
    Effects effects;
};

} // namespace ember::test
