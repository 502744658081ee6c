#pragma once

#include "engine/outbox.hpp"
#include "game/controls.hpp"
#include "game/features/animation.hpp"
#include "game/rules.hpp"

#include <variant>

namespace ember {

/// Where an echo stands in one tick, and what it casts.
struct EchoPose {
    int echo = 0; ///< Its number in the session.
    Vec2 at{};
    Vec2 aim{};
    Act act = Act::idle;
    Name spell = Name::none; ///< `none` in a tick with no cast.
    Mixins runes{};
    Flag hostile{}; ///< A shade's.

    static constexpr auto describe()
    {
        return single("echo_pose", "", detail_of<&EchoPose::echo>("echo"),
                      detail_of<&EchoPose::at>("at", pixels(-1e6, 1e6)),
                      detail_of<&EchoPose::aim>("aim", amount("", -1.01, 1.01)),
                      detail_of<&EchoPose::act>("act", acts), detail_of<&EchoPose::spell>("spell"),
                      detail_of<&EchoPose::runes>("rune"), detail_of<&EchoPose::hostile>("hostile"));
    }
};

// A designer's changes to a live world.
struct SetField {
    Entity entity = Entity::none;
    FieldRef field;
    Word value = 0;
};
struct AddComponent {
    Entity entity = Entity::none;
    const RecordType* component = nullptr;
};
struct RemoveComponent {
    Entity entity = Entity::none;
    const RecordType* component = nullptr;
};
struct SpawnEntity {
    Placement placement;
};
struct DeleteEntity {
    Entity entity = Entity::none;
};
/// Puts an entity back as it was, in place of any with its id.
struct RestoreEntity {
    Row row;
};
using Edit = std::variant<SetField, AddComponent, RemoveComponent, SpawnEntity, DeleteEntity, RestoreEntity>;

/// What a rewind does not take back.
struct Survivors {
    std::uint32_t next_id = 0;
    int timeless_kills = 0;
    std::vector<Row> timeless; ///< All of them: they replace the old set.
    int timeless_sent = 0;     ///< By waves.
};

/// What is done to a world from outside before its next tick, in this order.
struct Changes {
    std::shared_ptr<const Rules> rules;
    std::optional<Survivors> survivors;
    std::vector<Edit> edits;

    bool empty() const { return !rules && !survivors && edits.empty(); }
};

/// All that enters a world in one tick.
struct Input {
    static constexpr std::string_view resource_name = "input";

    AllControls controls{};
    std::vector<EchoPose> echoes;
    Changes changes;
};

} // namespace ember
