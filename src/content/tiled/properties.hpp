#pragma once

#include "content/tree.hpp"
#include "game/media/tile_map.hpp"

#include <initializer_list>
#include <map>

namespace ember::tiled {

/// Each of Tiled's properties by name, with the dotted values that it flattens to. They stay apart until
/// inheritance is settled, because a class or a list replaces an inherited one whole.
using PropertyGroups = std::map<std::string, Properties>;

/// The "properties" of `owner`.
PropertyGroups read_properties(const TreeNode& owner);

/// The form from before Tiled 1.2: a record of values, and perhaps another of their types.
PropertyGroups read_old_properties(const TreeNode& values, const TreeNode* types);

/// The properties of all `sources`, where the first to have a name wins.
Properties flattened(std::initializer_list<const PropertyGroups*> sources);

/// "class" in Tiled 1.9, and "type" before and since.
std::string read_class(const TreeNode& owner);

/// 0xAARRGGBB with straight alpha, from "#AARRGGBB" or "#RRGGBB".
std::uint32_t read_colour(const TreeNode& owner, std::string_view name, std::uint32_t fallback);

} // namespace ember::tiled
