#pragma once

// Changes to the definitions that are not yet in their files.

#include "game/rules.hpp"

#include <variant>

namespace ember {

struct KindField {
    Name kind = Name::none;
    FieldRef field;
    Word value = 0;
};
struct KindComponent {
    Name kind = Name::none;
    const RecordType* component = nullptr;
    bool present = true;
};
struct SceneOrder {
    std::vector<std::string> systems;
};

using Tweak = std::variant<KindField, KindComponent, SceneOrder>;
using Tweaks = std::vector<Tweak>;

/// The list with this tweak in place of any earlier one to the same thing. Throws BadInput for a tweak that
/// would leave rules that cannot be loaded.
Tweaks with_tweak(const Rules& loaded, Tweaks tweaks, const Tweak& tweak);

std::shared_ptr<const Rules> tweaked(const std::shared_ptr<const Rules>& loaded, const Tweaks& tweaks);

/// Those that outlive a reload: where a file has changed the same thing, the file wins.
Tweaks still_wanted(Tweaks tweaks, const Rules& before, const Rules& after);

/// The field's value in a kind, or null if it has no such component.
std::optional<Word> kind_value(const Rules& rules, Name kind, FieldRef field);

} // namespace ember
