#pragma once

#include "engine/definitions.hpp"
#include "engine/outbox.hpp"
#include "engine/search.hpp"

#include <algorithm>
#include <functional>

namespace ember {

class Draft;

/// No request spawns an entity into a world that has this many.
constexpr int most_entities = 4'000'000;

/// A tick's requests, end to end, as the outboxes wrote them.
class Requests {
public:
    void append(std::span<const Word> request)
    {
        starts.push_back(words.size());
        words.insert(words.end(), request.begin(), request.end());
    }

    std::size_t size() const { return starts.size(); }
    Request head(std::size_t index) const { return read_record<Request>(&words[starts[index]]); }

    /// Sets the components that the request carries.
    void set_parts(std::size_t index, const Registry& registry, Row& row) const;

    /// Makes `row` the entity that a spawn asks for. False if its kind does not exist.
    bool build(std::size_t index, const Definitions& definitions, Row& row) const;

    /// Whether two spawns differ only in their components' values, so that `set_parts` turns one's row into
    /// the other's.
    bool are_alike(std::size_t one, std::size_t other, const Archetype& archetype) const;

    /// Carries out an `add` or a `remove`.
    void alter(std::size_t index, const Registry& registry, Row& row) const;

private:
    std::vector<std::size_t> starts;
    std::vector<Word> words;
};

/// Shows `arrive` the entities that the spawns ask for, up to `room` of them, in runs of one archetype with
/// their words end to end. It takes their ids from `next_id`.
using Arrive =
    std::function<void(const std::shared_ptr<const Archetype>&, std::span<const Entity>, const Word*)>;
void build_spawns(const Requests& requests, const Definitions& definitions, int room, std::uint32_t& next_id,
                  const Arrive& arrive);

/// Changes and despawns first, then spawns, each in the order asked.
void apply_requests(Draft& draft, const Requests& requests, std::span<const Sighting> sightings = {});

} // namespace ember
