#pragma once

#include "engine/table.hpp"

namespace ember {

/// A few ids, arranged so that a whole column can be checked against them quickly. This is how events and
/// requests find their entities without the world keeping an index.
class IdSet {
public:
    struct Match {
        int row = 0;
        int index = 0; ///< Of the id's first appearance in the list given.
    };

    IdSet() = default;
    explicit IdSet(std::span<const Entity> wanted);

    /// The index of the id's first appearance, or -1.
    int find(Entity id) const;

    std::size_t size() const { return distinct; }
    std::size_t listed() const { return given; }

    /// Replaces `matches` with the rows of a block that hold a wanted id, in order.
    void scan(std::span<const Entity> column, std::vector<Match>& matches) const;

private:
    struct Slot {
        Entity id = Entity::none;
        int index = -1;
    };

    std::size_t slot_for(Entity id) const;

    std::size_t given = 0;
    std::size_t distinct = 0;
    std::vector<Slot> slots;
    std::vector<std::uint32_t> filter; ///< One bit for each value of an id's low bits.
};

} // namespace ember
