#pragma once

#include "content/tiled/reading.hpp"

namespace ember::tiled {

/// The file that `reference` names, relative to the file that holds it.
Path referenced_path(const TreeNode& reference);

/// Parses the tileset or template that `reference` names. If it cannot be read, the reference is blamed.
TreeNode referenced_tree(const Reading& reading, const TreeNode& reference, std::string_view type);

/// The "image" of `owner`, with the pixels of `colour_key` cleared unless that is 0; null if it has none.
std::shared_ptr<const Image> referenced_image(Reading& reading, const TreeNode& owner, Pixel colour_key);

} // namespace ember::tiled
