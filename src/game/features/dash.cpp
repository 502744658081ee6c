#include "game/features/dash.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Next<Dash, Maybe<Dashed>> start_dash(Entity self, Dash dash, const Intent& intent, const Position& position,
                                     const Heading& heading)
{
    dash.left = greater(dash.left - 1, 0);
    dash.ready_in = greater(dash.ready_in - 1, 0);
    dash.asked = intent.dash && !dash.held ? dash.buffer + 1 : greater(dash.asked - 1, 0);
    dash.held = intent.dash;
    if (dash.asked == 0 || dash.ready_in > 0) return {dash, {}};
    dash.left = dash.duration;
    dash.ready_in = dash.cooldown;
    dash.asked = 0;
    dash.way = unit(intent.move != Vec2{} ? intent.move : heading.way);
    return {dash, Dashed{self, position.at}};
}

Next<Velocity, Grace> keep_dashing(const Dash& dash, const Velocity& velocity, const Grace& grace)
{
    if (dash.left == 0) return {velocity, grace};
    const float speed = dash.distance * ticks_per_second / static_cast<float>(greater(dash.duration, 1));
    return {{dash.way * speed}, {grace.duration, greater(grace.left, 1)}};
}

} // namespace

void add_dash(Registry& registry)
{
    registry.add(make_system<start_dash>("start_dash", "Starts a dash for a press that is fresh enough."));
    registry.add(make_system<keep_dashing>("dash", "Speeds and shields whoever is dashing."));
}

} // namespace ember
