#include "screens/prompts.hpp"

namespace ember {
namespace {

constexpr int key_codes = 512;
constexpr int mouse_codes = 32;

std::string pad_label(int code, PadStyle style)
{
    using ByStyle = std::array<std::string_view, 3>;
    constexpr std::array<ByStyle, 11> buttons{{{"A", "Cross", "A"},
                                               {"B", "Circle", "B"},
                                               {"X", "Square", "X"},
                                               {"Y", "Triangle", "Y"},
                                               {"Back", "Share", "Minus"},
                                               {"Guide", "PS", "Home"},
                                               {"Start", "Options", "Plus"},
                                               {"LS click", "L3", "LS click"},
                                               {"RS click", "R3", "RS click"},
                                               {"LB", "L1", "L"},
                                               {"RB", "R1", "R"}}};
    constexpr std::array<ByStyle, 2> triggers{{{"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}}};
    constexpr std::array cross{"D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"};
    constexpr std::array sticks{"Left stick ←",  "Left stick →",  "Left stick ↑",  "Left stick ↓",
                                "Right stick ←", "Right stick →", "Right stick ↑", "Right stick ↓"};
    const auto column = static_cast<std::size_t>(style);
    const int half = code - pad::first_axis_code;
    if (code < pad::up.code) return std::string(buttons.at(code)[column]);
    if (code <= pad::right.code) return cross.at(code - pad::up.code);
    if (half < 0) return "Button " + std::to_string(code);
    if (half < std::ssize(sticks)) return sticks.at(half);
    return std::string(triggers.at((half - sticks.size()) / 2)[column]);
}

std::string mouse_label(int code)
{
    constexpr std::array clicks{"Left click", "Middle click", "Right click"};
    return code >= 1 && code <= 3 ? clicks.at(code - 1) : "Mouse " + std::to_string(code);
}

std::string key_label(int code, const Devices& devices)
{
    constexpr std::array arrows{"→", "←", "↓", "↑"};
    if (code >= key::right.code && code <= key::up.code) return arrows.at(code - key::right.code);
    if (code == key::escape.code) return "Esc";
    if (code == key::enter.code) return "Enter";
    if (code == key::space.code) return "Space";
    const auto& names = devices.key_names;
    if (names && code < std::ssize(*names) && !(*names)[code].empty()) return (*names)[code];
    const int letter = code - key::letter('A').code;
    return letter >= 0 && letter < 26 ? std::string(1, static_cast<char>('A' + letter))
                                      : "Key " + std::to_string(code);
}

std::optional<Button> first_bound(const Grip& grip, Action action)
{
    const Slots& slots = grip.settings.bindings[action];
    const int first = uses_pad(grip.devices, grip.seat) ? first_pad_slot : 0;
    return slots[first] ? slots[first] : slots[first + 1];
}

} // namespace

std::string label_of(Button button, const Devices& devices, int seat)
{
    if (button.device == Device::keyboard) return key_label(button.code, devices);
    if (button.device == Device::mouse) return mouse_label(button.code);
    const Devices::Pad* pad = devices.find_pad(devices.hands[seat].source);
    if (pad == nullptr && !devices.pads.empty()) pad = &devices.pads.back();
    return pad_label(button.code, pad != nullptr ? pad->style : PadStyle::xbox);
}

bool uses_pad(const Devices& devices, int seat)
{
    return devices.find_pad(devices.hands[seat].source) != nullptr;
}

std::string prompt_for(const Grip& grip, Action action)
{
    const std::optional<Button> button = first_bound(grip, action);
    return button ? label_of(*button, grip.devices, grip.seat) : "not set";
}

std::string stick_prompt(const Grip& grip, Action up)
{
    std::string together;
    std::string apart;
    bool are_letters = true;
    for (const int step : {0, 2, 1, 3}) {
        const std::string label = prompt_for(grip, static_cast<Action>(static_cast<int>(up) + step));
        are_letters = are_letters && label.size() <= 2;
        together += label;
        apart += (apart.empty() ? "" : " ") + label;
    }
    if (together == "↑←↓→") return "Arrows";
    for (std::string whole : {"Left stick", "Right stick", "D-pad"}) {
        if (apart == whole + " ↑ " + whole + " ← " + whole + " ↓ " + whole + " →") return whole;
    }
    return are_letters ? together : apart;
}

std::string menu_prompt(const Devices& devices, Button on_desk, Button on_pad, int seat)
{
    return label_of(uses_pad(devices, seat) ? on_pad : on_desk, devices, seat);
}

std::string stored_name(Button button)
{
    if (button.device == Device::pad) return "pad " + pad_label(button.code, PadStyle::xbox);
    return (button.device == Device::mouse ? "mouse " : "key ") + std::to_string(button.code);
}

std::optional<Button> button_named(std::string_view stored)
{
    for (const auto& [device, codes] : {std::pair(Device::keyboard, key_codes),
                                        {Device::mouse, mouse_codes},
                                        {Device::pad, pad::first_axis_code + 2 * pad::axis_count}}) {
        // From the top, since a trigger's two halves share a name and only the upper one is ever pressed.
        for (int code = codes - 1; code >= 0; --code) {
            if (stored_name({device, code}) == stored) return Button{device, code};
        }
    }
    return std::nullopt;
}

} // namespace ember
