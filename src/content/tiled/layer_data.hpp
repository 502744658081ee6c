#pragma once

#include "content/tree.hpp"

namespace ember::tiled {

std::string from_base64(std::string text, const TreeNode& where);

/// The `count` global tile ids in `data`, which belongs to `layer` or one of its chunks.
std::vector<std::uint32_t> read_gids(const TreeNode& layer, const TreeNode& data, std::size_t count);

} // namespace ember::tiled
