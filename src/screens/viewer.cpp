#include "screens/playback.hpp"
#include "screens/turn.hpp"

namespace ember {
namespace {

constexpr float slowest_viewing = 0.125F;
constexpr float fastest_viewing = 16;
constexpr Ticks skipped = 5 * ticks_per_second;

void view_one_tick(Viewer& viewer, Turn& turn)
{
    App& app = turn.app;
    const Recording& recording = *viewer.recording;
    Effects too_fast_to_hear;
    if (app.session->tick < recording.last_tick())
        show_next_tick(app, recording, turn.machine, viewer.speed > 2 ? too_fast_to_hear : turn.effects);
    viewer.paused = viewer.paused || app.session->tick == recording.last_tick();
}

void handle_viewer_keys(Viewer& viewer, Turn& turn, const Event& event)
{
    const Recording& recording = *viewer.recording;
    const Ticks now =
        within(viewer.wanted.value_or(turn.app.session->tick), recording.first_tick(), recording.last_tick());
    const auto& pointer = turn.app.devices.pointer;
    const Nav nav = nav_of(event);
    if (nav == Nav::accept || (is_press(event, mouse::left) && pointer && contains(pause_button, *pointer))) {
        viewer.paused = !viewer.paused;
        if (now == recording.last_tick()) viewer.wanted = recording.first_tick();
    }
    if (nav == Nav::up) viewer.speed = lesser(viewer.speed * 2, fastest_viewing);
    if (nav == Nav::down) viewer.speed = greater(viewer.speed / 2, slowest_viewing);
    if (nav == Nav::left) viewer.wanted = now - skipped;
    if (nav == Nav::right) viewer.wanted = now + skipped;
    if (is_press(event, key::home)) viewer.wanted = recording.first_tick();
    if (is_press(event, key::end)) viewer.wanted = recording.last_tick();
    const bool steps_back = is_press(event, key::comma) || is_press(event, pad::left_shoulder);
    const bool steps_on = is_press(event, key::period) || is_press(event, pad::right_shoulder);
    if (steps_back || steps_on) viewer.paused = true;
    if (steps_back) viewer.wanted = now - 1;
    if (steps_on && viewer.wanted) viewer.wanted = now + 1;
    if (steps_on && !viewer.wanted) view_one_tick(viewer, turn);
}

void handle_scrubbing(Viewer& viewer, const Devices& devices, const Event& event)
{
    const auto* changed = std::get_if<ButtonChanged>(&event);
    if (!devices.pointer) return;
    if (changed != nullptr && changed->button == mouse::left)
        viewer.scrubbing = changed->down && contains(scrub_bar, *devices.pointer);
    if (!viewer.scrubbing) return;
    const float along = within((devices.pointer->x - scrub_bar.x) / scrub_bar.width, 0.0F, 1.0F);
    viewer.wanted = viewer.recording->first_tick() +
                    static_cast<Ticks>(along * static_cast<float>(viewer.recording->entries.size()));
}

} // namespace

void show(Viewer& viewer, Turn& turn)
{
    show_tick(turn.app, *viewer.recording, viewer.recording->first_tick(), turn.machine);
}

void hide(Viewer&, Turn& turn)
{
    turn.app.pace = {};
}

Transition update(Viewer& viewer, Turn& turn, const Event& event)
{
    App& app = turn.app;
    if (nav_of(event) == Nav::back) return pop();
    if (!std::holds_alternative<Tick>(event)) {
        handle_zoom(app, event);
        handle_viewer_keys(viewer, turn, event);
        handle_scrubbing(viewer, app.devices, event);
    } else if (viewer.wanted) {
        show_tick(app, *viewer.recording, *std::exchange(viewer.wanted, std::nullopt), turn.machine);
    } else {
        for (int ticks = app.pace.advance(); ticks > 0; --ticks) view_one_tick(viewer, turn);
    }
    app.pace.speed = viewer.paused || viewer.scrubbing ? 0 : viewer.speed;
    return {};
}

} // namespace ember
