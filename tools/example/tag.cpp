// A turn-based game of tag on the engine alone. Type a or d to step, u to take a turn back, q to quit.

#include "engine/draft.hpp"
#include "engine/fold.hpp"
#include "engine/make_system.hpp"
#include "engine/tick.hpp"

#include <iostream>

namespace {

using namespace ember;

constexpr int lane = 12;

struct Place {
    int x = 0;

    static constexpr auto describe()
    {
        return component("place", "Where it stands.",
                         state<&Place::x>("x", amount("", 0, lane - 1), "From the left."));
    }
};

struct Chaser {
    static constexpr auto describe() { return component("chaser", "Follows the keys."); }
};

/// What enters a turn from outside.
struct Key {
    static constexpr std::string_view resource_name = "key";
    char letter = 0;
};

Place walk(const Place& place, const Chaser&, const Key& key)
{
    return {std::clamp(place.x + (key.letter == 'd' ? 1 : -1), 0, lane - 1)};
}

/// A bunny is caught by a chaser on its square, and otherwise hops away every other turn.
Next<Place, Maybe<Despawn>> flee(Entity self, Clock clock, Place place, Columns<Place, Chaser> chasers,
                                 Without<Chaser>)
{
    int away = 0;
    chasers.each([&](Entity, const Place& chaser, const Chaser&) { away += place.x - chaser.x; });
    if (clock.now % 2 == 0) place.x = std::clamp(place.x + std::clamp(away, -1, 1), 0, lane - 1);
    return {place, only_if(away == 0, Despawn{self})};
}

World first_world()
{
    const auto registry = std::make_shared<Registry>();
    registry->give(Key::resource_name);
    registry->add(make_system<walk>("walk", "Steps the chaser."));
    registry->add(make_system<flee>("flee", "Moves bunnies, and removes the caught."));
    const std::vector<std::string> order{"walk", "flee"};
    Draft draft(empty_world(
        std::make_shared<Definitions>(Definitions{registry, {}, make_scene(*registry, order), {}}), 0));
    for (const int x : {2, 4, 9}) {
        Row row = blank_row(*registry, name_of(x == 4 ? "chaser" : "bunny"));
        set_component(*registry, row, Place{x});
        if (x == 4) set_component(*registry, row, Chaser{});
        draft.spawn(row);
    }
    return std::move(draft).finish();
}

/// Every world so far. They share what they have in common, so undoing is dropping the last.
struct Game {
    std::vector<World> worlds;
    bool has_quit = false;
};

bool finished(const Game& game)
{
    return game.has_quit || count_entities(game.worlds.back()) == 1;
}

std::string picture(const World& world)
{
    std::string line(lane, '.');
    for_each<Place>(world, [&](Entity, const Place& place) { line[place.x] = 'b'; });
    for_each<Place, Chaser>(world, [&](Entity, const Place& place, const Chaser&) { line[place.x] = '@'; });
    return line;
}

using TagFold = Fold<Game, Key, std::string>;

TagFold::Updated update(Game game, const Key& key)
{
    if (key.letter == 'q') return {{{}, true}, {}};
    if (key.letter == 'u' && game.worlds.size() > 1) game.worlds.pop_back();
    if (key.letter == 'a' || key.letter == 'd')
        game.worlds.push_back(run_tick(game.worlds.back(), std::array{given(key)}));
    std::string line = picture(game.worlds.back());
    return {std::move(game), {std::move(line)}};
}

/// Blocks until there is a key.
Stream<Key> keys(const Game&)
{
    co_yield Key{}; // to show the first world
    for (Key key; std::cin >> key.letter;) co_yield key;
}

} // namespace

int main()
{
    TagFold::run({{first_world()}}, keys, update, [](const Game&, const std::string& line) {
        std::cout << line << '\n' << std::flush;
    });
}
