#include "content/tiled/reading.hpp"

#include "engine/nearest_name.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

namespace ember::tiled {

void Reading::warn(const TreeNode& where, std::string message)
{
    constexpr std::size_t most_warnings = 1000;
    if (map.warnings.size() < most_warnings)
        map.warnings.push_back({where.file->string(), where.line, std::move(message)});
}

bool Reading::is_set(const PropertyGroups& properties, const std::string& name, const TreeNode& owner)
{
    for (const auto& [written, group] : properties) {
        if (written != name && is_near_miss(boost::to_lower_copy(written), name))
            warn(owner, fmt::format("the property {} is ignored; did you mean '{}'?", quoted_excerpt(written),
                                    name));
    }
    const auto group = properties.find(name);
    if (group == properties.end() || !group->second.contains(name)) return false;
    const auto spells = [&](bool flag, const std::string& word) {
        const Property& value = group->second.at(name);
        return value == Property(flag) || value == Property(word);
    };
    if (!spells(true, "true") && !spells(false, "false"))
        warn(owner, fmt::format("the property '{}' is ignored; make it a bool", name));
    return spells(true, "true");
}

} // namespace ember::tiled
