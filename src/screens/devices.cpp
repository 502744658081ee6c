#include "screens/devices.hpp"

namespace ember {
namespace {

bool is_axis(Button button)
{
    return button.device == Device::pad && button.code >= pad::first_axis_code;
}

void use(Devices& devices, Source source)
{
    devices.hands[devices.seat_of(source)].source = source;
}

void take_note(Devices& devices, const PointerMoved& moved)
{
    // A mouse that is only nudged must not take the prompts from a controller.
    constexpr float nudge = 2;
    const bool is_meant = devices.pointer && length(*devices.pointer - moved.at) >= nudge;
    devices.pointer = moved.at;
    if (is_meant) use(devices, Source::desk);
    Devices::Hands& hands = devices.hands[devices.seat_of(Source::desk)];
    hands.points = hands.source == Source::desk;
}

void take_note(Devices& devices, const ButtonChanged& changed)
{
    const Devices::Press press{changed.source, changed.button};
    std::erase(devices.held, press);
    if (!changed.down) return;
    devices.held.push_back(press);
    if (std::ranges::count(devices.tapped, press) == 0) devices.tapped.push_back(press);
    use(devices, changed.source);
    bool& points = devices.hands[devices.seat_of(changed.source)].points;
    if (changed.button.device != Device::keyboard) points = changed.button.device == Device::mouse;
}

void take_note(Devices& devices, const AxisMoved& moved)
{
    for (Devices::Pad& pad : devices.pads) {
        if (pad.source == moved.source) pad.axes.at(moved.axis) = moved.value;
    }
}

void take_note(Devices& devices, const PadChanged& changed)
{
    std::erase_if(devices.pads, [&](const Devices::Pad& pad) { return pad.source == changed.source; });
    std::erase_if(devices.held, [&](const Devices::Press& press) { return press.source == changed.source; });
    if (changed.connected) devices.pads.push_back({changed.source, changed.style, {}});
}

void take_note(Devices& devices, const FocusChanged& changed)
{
    devices.focused = changed.focused;
    if (changed.focused) return;
    devices.held.clear();
    for (Devices::Pad& pad : devices.pads) pad.axes = {};
}

void take_note(Devices& devices, const KeysNamed& named)
{
    devices.key_names = named.names;
}

void take_note(Devices&, const auto&) {}

template <class Test>
bool any_press(const Grip& grip, std::span<const Devices::Press> presses, Action action, Test counts)
{
    return std::ranges::any_of(presses, [&](const Devices::Press& press) {
        return grip.devices.seat_of(press.source) == grip.seat && counts(press.button) &&
               grip.settings.bindings.binds(action, press.button);
    });
}

bool any_button(Button)
{
    return true;
}

/// How far the sticks that are bound to an action are pushed its way.
float pushed(const Grip& grip, const Devices::Pad& pad, Action action)
{
    float furthest = 0;
    for (const std::optional<Button>& button : grip.settings.bindings[action]) {
        if (!button || !is_axis(*button)) continue;
        const int half = button->code - pad::first_axis_code;
        furthest = greater(furthest, pad.axes.at(half / 2) * (half % 2 == 1 ? 1.0F : -1.0F));
    }
    return furthest;
}

/// Radial, so that it bends no direction, and rescaled, so that the slowest walk is still there.
Vec2 without_dead_zone(Vec2 raw, float dead_zone)
{
    constexpr float full_tilt = 0.95F; // worn sticks never reach 1
    return unit(raw) * within((length(raw) - dead_zone) / (full_tilt - dead_zone), 0.0F, 1.0F);
}

} // namespace

void Devices::notice(const Event& event)
{
    std::visit([this](const auto& happened) { take_note(*this, happened); }, event);
}

const Devices::Pad* Devices::find_pad(Source source) const
{
    const auto found = std::ranges::find(pads, source, &Pad::source);
    return found == pads.end() ? nullptr : &*found;
}

void Devices::seat_second(Source source)
{
    second = source;
    hands[1] = {source};
    if (hands[0].source != source) return;
    const auto other = std::ranges::find_if(pads, [&](const Pad& pad) { return pad.source != source; });
    hands[0] = {source == Source::desk && other != pads.end() ? other->source : Source::desk};
}

void Devices::forget_menu_presses()
{
    tapped.clear();
    std::erase_if(held, [](const Press& press) {
        return std::ranges::count(
                   std::array{key::space, key::enter, mouse::left, mouse::right, pad::a, pad::b},
                   press.button) > 0;
    });
    for (Hands& each : hands) each.fire_latched = each.rewind_latched = false;
}

bool Grip::is_down(Action action) const
{
    return any_press(*this, devices.held, action, any_button) || was_tapped(action);
}

bool Grip::was_tapped(Action action) const
{
    return any_press(*this, devices.tapped, action, any_button);
}

Vec2 Grip::stick(Action up) const
{
    const auto sum_of = [up](auto amount) {
        const auto way = [&](int step) { return amount(static_cast<Action>(static_cast<int>(up) + step)); };
        return Vec2(way(3) - way(2), way(1) - way(0));
    };
    Vec2 sum = sum_of([this](Action action) {
        const bool is_pressed = any_press(*this, devices.held, action, std::not_fn(is_axis)) ||
                                any_press(*this, devices.tapped, action, std::not_fn(is_axis));
        return is_pressed ? 1.0F : 0.0F;
    });
    for (const Devices::Pad& pad : devices.pads) {
        if (devices.seat_of(pad.source) != seat) continue;
        sum += without_dead_zone(sum_of([&](Action action) { return pushed(*this, pad, action); }),
                                 part_of(settings.dead_zone));
    }
    return no_longer_than(sum, 1);
}

bool is_press(const Event& event, Action action, const Bindings& bindings)
{
    const ButtonChanged* press = press_in(event);
    return press != nullptr && bindings.binds(action, press->button);
}

} // namespace ember
