#pragma once

#include "engine/archetype.hpp"
#include "game/schedule.hpp"
#include "game/terrain.hpp"

#include <map>

namespace ember {

struct TileMap;

/// A map and every file that it names, by their paths from the map's folder.
struct MapFiles {
    std::string map;
    std::map<std::string, std::string> contents;
};

/// An entity that a level begins with.
struct Placement {
    struct Override {
        FieldRef field;
        Word value = 0;

        bool operator==(const Override&) const = default;
    };

    Name kind = Name::none;
    Vec2 at{};
    std::vector<Override> overrides;

    bool operator==(const Placement&) const = default;
};

struct Level {
    static constexpr std::string_view resource_name = "level";

    std::string name;
    Terrain terrain;
    std::vector<Placement> placements;
    Schedule schedule;
    int horde = 0; ///< The bunnies that a generated arena is kept at; 0 for any other level.

    // How it looks and sounds, which no tick reads.
    std::string title;
    std::string music;
    std::shared_ptr<const TileMap> map;
    std::shared_ptr<const MapFiles> files; ///< So that a recording can carry the look.
};

bool is_same_level(const Level& one, const Level& other);

constexpr int largest_horde = 2'000'000;

/// A square arena with a wall on every tenth tile and two tiles for each bunny. It has no look yet.
Level horde_level(int bunnies);

} // namespace ember
