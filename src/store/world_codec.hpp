#pragma once

#include "engine/definitions.hpp"
#include "engine/world.hpp"
#include "store/document.hpp"

namespace ember {

// Components, singles and events that the registry no longer has are left out on loading.

Json save_row(Document& document, const Row& row);
Row load_row(const Document& document, const Json& saved, const Registry& registry);

Json save_field(FieldRef field);
std::optional<FieldRef> load_field(const Json& saved, const Registry& registry);

/// Without its definitions, which many worlds share.
Json save_world(Document& document, const World& world);
World load_world(const Document& document, const Json& saved, std::shared_ptr<const Definitions> definitions);

} // namespace ember
