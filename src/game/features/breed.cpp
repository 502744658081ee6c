#include "game/features/breed.hpp"

#include "game/features/feature.hpp"
#include "game/features/hop.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Breed {
    Name young = Name::none;
    Ticks period = 480;
    float range = 48;
    int limit = 150;

    using Needs = Types<Foe>;
    static constexpr auto describe()
    {
        return component("breed", "Bears young now and then, if another that breeds is near.",
                         tuning<&Breed::young>("young", name_of_a("kind"), "What it bears."),
                         tuning<&Breed::period>("period", seconds(0.1, 60), "From one chance to the next."),
                         tuning<&Breed::range>("range", pixels(0, 500), "How near the other must be."),
                         tuning<&Breed::limit>("limit", amount("", 0, 1e6),
                                               "None is born once the level has this many foes."));
    }
};

struct Broody {
    Entity to = Entity::none;

    static constexpr auto describe()
    {
        return event("broody", "It is a breeder's time to look for a mate.", detail_of<&Broody::to>("to"));
    }
};

/// Follows from the clock, as hopping does, so that only the few whose time it is go on to search.
Maybe<Broody> grow_broody(Entity self, Clock clock, const Breed& breeding)
{
    return only_if(hop_phase(self, clock.now, {breeding.period}) < 0.5F, Broody{self});
}

Next<Maybe<Spawn<Position>>, Maybe<Born>> breed(Entity self, Inbox<Broody>, const Breed& breeding,
                                                const Position& position, const Foes& foes,
                                                Columns<Foe> all_foes, Lookup<Breed> breeders)
{
    if (all_foes.count() >= breeding.limit) return {};
    const auto is_mate = [&](const Target& other) {
        return other.id != self && breeders.find(other.id) != nullptr;
    };
    if (std::ranges::none_of(foes.touching(position.at, breeding.range), is_mate)) return {};
    return {Spawn<Position>{breeding.young, {position}}, Born{position.at}};
}

} // namespace

void add_breed(Registry& registry)
{
    registry.add(make_system<grow_broody>("grow_broody", "Tells each breeder when its time has come."));
    registry.add(make_system<breed>("breed", "Spawns the young of broody breeders that have a mate."));
}

} // namespace ember
