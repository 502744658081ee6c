#pragma once

#include "game/rules.hpp"
#include "store/document.hpp"

namespace ember {

Json save_placement(const Placement& placement);
Placement load_placement(const Json& saved, const Registry& registry);

/// A stored value for a field, or the field's default if it is out of range.
Word load_value(const Json& saved, FieldRef field);

/// With the files of its look, but not the look itself.
Json save_level(Document& document, const Level& level);
Level load_level(const Document& document, const Json& saved, const Registry& registry);

/// Without the levels, which outlast most changes of rules.
Json save_rules(Document& document, const Rules& rules);

/// `scene`, if not empty, takes the place of the stored one.
Rules load_rules(const Document& document, const Json& saved, std::shared_ptr<const Registry> registry,
                 std::vector<std::string> scene);

} // namespace ember
