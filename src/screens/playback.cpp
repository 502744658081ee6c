#include "screens/playback.hpp"

namespace ember {

void show_next_tick(App& app, const Recording& recording, const Machine& machine, Effects& sounds)
{
    const Standing before = *app.session;
    app.session = amended(recording, played_on(recording, std::move(*app.session), machine));
    if (app.audience != Audience::none) decorate(app.decoration, before, *app.session, sounds);
    app.decoration.hit_stop = 0;
}

void show_tick(App& app, const Recording& recording, Ticks tick, const Machine& machine)
{
    constexpr int largest_decorated = 5000;
    const bool is_worth_it = app.audience != Audience::none &&
                             (!app.session || count_entities(*app.session->world) <= largest_decorated);
    const Ticks wanted = within(tick, recording.first_tick(), recording.last_tick());
    app.session = seek(recording, wanted - (is_worth_it ? number_life : 0), machine);
    app.decoration = cut_to(app.decoration, app.session->present);
    for (Effects unheard; app.session->tick < wanted; unheard.clear())
        show_next_tick(app, recording, machine, unheard);
}

} // namespace ember
