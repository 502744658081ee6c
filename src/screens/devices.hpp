#pragma once

#include "screens/events.hpp"
#include "screens/settings.hpp"

namespace ember {

/// What the keyboard, the mouse and the controllers are doing, and which player has which.
struct Devices {
    struct Press {
        Source source = Source::desk;
        Button button;

        bool operator==(const Press&) const = default;
    };

    struct Pad {
        Source source{};
        PadStyle style = PadStyle::xbox;
        std::array<float, pad::axis_count> axes{};
    };

    /// One player's.
    struct Hands {
        Source source = Source::desk; ///< The last that they used.
        bool points = false;          ///< The mouse aims, until keys or a stick do.
        bool fire_latched = false;
        bool rewind_latched = false;
    };

    std::vector<Press> held;
    std::vector<Press> tapped;   ///< Since the last tick, so that a quick tap is not lost.
    std::optional<Vec2> pointer; ///< Null until the mouse moves.
    std::vector<Pad> pads;
    std::shared_ptr<const std::vector<std::string>> key_names;
    std::array<Hands, most_players> hands;
    std::optional<Source> second; ///< Player two's. Player one has all the others.
    bool focused = true;

    void notice(const Event& event);

    /// From 0.
    int seat_of(Source source) const { return source == second ? 1 : 0; }
    const Pad* find_pad(Source source) const;
    void seat_second(Source source);

    /// Forgets the presses of a menu, so that the key which closed it is not also a dash.
    void forget_menu_presses();
};

/// One player's devices, read as actions.
struct Grip {
    const Devices& devices;
    const Settings& settings;
    int seat = 0;

    bool is_down(Action action) const;
    bool was_tapped(Action action) const;

    /// Up to length 1, with the dead zone taken out. The four actions follow `up` in the order of `Action`.
    Vec2 stick(Action up) const;
};

bool is_press(const Event& event, Action action, const Bindings& bindings);

} // namespace ember
