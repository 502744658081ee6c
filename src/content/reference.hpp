#pragma once

#include "engine/scene.hpp"

namespace ember {

/// The page docs/reference.md: every component, single, event and system, the systems in the scene's order.
std::string reference_page(const Registry& registry, const Scene& scene);

} // namespace ember
