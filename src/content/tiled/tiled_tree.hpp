#pragma once

#include "content/tree.hpp"

namespace ember::tiled {

/// Parses a Tiled file of either syntax. XML comes out in the shape of Tiled's JSON, so that the readers know
/// only that one.
TreeNode parse_tree(const Path& file, std::string_view bytes);

/// "map", "tileset" or "template" for one of Tiled's files.
std::string file_type(const TreeNode& root);

/// Refuses a file of another type.
void expect_file_type(const TreeNode& root, std::string_view type);

} // namespace ember::tiled
