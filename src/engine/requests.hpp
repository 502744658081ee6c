#pragma once

#include "engine/definitions.hpp"
#include "engine/outbox.hpp"

#include <algorithm>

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

    /// Carries out an `add` or a `remove`.
    void alter(std::size_t index, const Registry& registry, Row& row) const;

private:
    std::vector<std::size_t> starts;
    std::vector<Word> words;
};

/// Changes and despawns first, then spawns, each in the order asked.
void apply_requests(Draft& draft, const Requests& requests);

} // namespace ember
