#pragma once

#include "content/assets.hpp"
#include "devtools/workbench.hpp"

namespace ember {

/// Writes the unsaved tweaks into their files, and returns those files. Under a mod they go into the mod, so
/// the game's own stay as they are. Throws BadInput, before it writes any, if one cannot be patched.
std::vector<Path> save_to_assets(Workbench& bench, const Assets& assets);

/// A field's value as a designer would write it: `30`, `0.133`, `0xf77a2e`, `"puff"`.
std::string written_value(const Rules& rules, FieldRef field, Word value);

} // namespace ember
