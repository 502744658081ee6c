#pragma once

#include "content/load_rules.hpp"
#include "game/features/health.hpp"
#include "game/recording.hpp"
#include "game/script.hpp"

#include <gmock/gmock.h>

namespace ember::test {

using testing::HasSubstr;

const Library& library();

/// The empty yard, with these kinds in it. The player stands at (152, 88), and a hedge fills x 224 to 240, y
/// 96 to 160.
Recipe yard(const std::vector<std::pair<std::string, Vec2>>& spawns = {},
            const std::vector<std::pair<std::string, Property>>& settings = {});
Recipe level(const std::string& name);
Recipe horde(int bunnies);

Session begin(const Recipe& recipe, std::uint32_t seed = 0);
Session play(Session session, const Controls& controls, Ticks ticks, const Machine& machine = {});
Session play(Session session, const Pilot& pilot, Ticks ticks, const Machine& machine = {});

constexpr Controls rewinding{.rewind = true};
constexpr Controls firing_right{.aim = {1, 0}, .fire = true};

template <ComponentType Component>
Component component_of(const Session& session, std::uint32_t id)
{
    return find_row(*session.present, Entity{id}).value_or(Row{}).get<Component>().value_or(Component{});
}

/// Checks a property on cases drawn from a fixed seed. Each case is a seed of its own and a list of steps
/// that RapidCheck shrinks when the property fails; the property returns what is wrong, or nothing.
using Steps = std::vector<std::pair<int, int>>;
void for_all_steps(int cases, int first_below, int second_below,
                   const std::function<std::string(std::uint32_t, const Steps&)>& property);

/// With many rewinds, and just large enough that the history budget decides which worlds are kept.
Session budgeted_crowd(std::uint32_t seed);

} // namespace ember::test
