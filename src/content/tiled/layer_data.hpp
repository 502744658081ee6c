#pragma once

#include "content/tree.hpp"

namespace ember::tiled {

std::string from_base64(std::string text, const TreeNode& where);

struct DataFormat {
    std::string encoding;
    std::string compression;
};

/// The `count` global tile ids in the `data` of a layer or a chunk.
std::vector<std::uint32_t> read_gids(const TreeNode& data, const DataFormat& format, std::size_t count);

} // namespace ember::tiled
