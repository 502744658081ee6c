#include "content/tiled/properties.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace ember::tiled {
namespace {

constexpr std::size_t longest_property_name = 256;
constexpr Allowed any_finite{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
constexpr Allowed any_exact_integer{-0x1p53, 0x1p53};

/// JSON gives no types for the members of a class, so they are known by their spelling.
std::string_view evident_type(const TreeNode& value)
{
    if (value.kind == TreeNode::Kind::boolean) return "bool";
    if (value.kind != TreeNode::Kind::number) return "string";
    return value.value.find_first_of(".e") == std::string::npos ? "int" : "float";
}

Property scalar_property(const std::string& name, TreeNode value, std::string_view type)
{
    if (type.empty()) type = evident_type(value);
    if (type != "bool" && type != "int" && type != "object" && type != "float") return std::move(value.value);

    value.key = name; // For messages.
    if (value.value.empty()) value.value.push_back('0');
    if (type == "bool") return value.as_flag();
    if (type == "float") return value.as_number(any_finite);
    return value.as_integer(any_exact_integer);
}

void add_typed_property(Properties& out, const std::string& name, const TreeNode& entry);

void add_property_value(Properties& out, const std::string& name, const TreeNode& value,
                        std::string_view type)
{
    if (name.size() > longest_property_name)
        value.refuse(fmt::format("the property name {} is longer than the limit of {} bytes",
                                 quoted_excerpt(name), longest_property_name));

    if (value.kind == TreeNode::Kind::record) {
        for (const TreeNode& member : value.children)
            add_property_value(out, name + "." + member.key, member, {});
    } else if (value.kind == TreeNode::Kind::list) {
        for (std::size_t i = 0; const TreeNode& item : value.children) {
            const std::string item_name = fmt::format("{}.{}", name, i++);
            if (item.kind == TreeNode::Kind::record)
                add_typed_property(out, item_name, item);
            else
                add_property_value(out, item_name, item, {});
        }
    } else {
        out[name] = scalar_property(name, value, type);
    }
}

/// `entry` has a type and a value, or in XML the properties of a class.
void add_typed_property(Properties& out, const std::string& name, const TreeNode& entry)
{
    const std::string type = entry.text("type");
    if (entry.find("properties")) {
        for (const TreeNode& member : entry.list("properties"))
            add_typed_property(out, name + "." + member.text("name"), member);
    } else if (type != "class" && type != "list") {
        const TreeNode blank{TreeNode::Kind::text, entry.line, entry.file, {}, {}, {}, {}};
        const TreeNode* value = entry.find("value");
        add_property_value(out, name, value ? *value : blank, type);
    } else if (const TreeNode* value = entry.find("value"); value && !value->children.empty()) {
        add_property_value(out, name, *value, type);
    }
}

} // namespace

PropertyGroups read_properties(const TreeNode& owner)
{
    const TreeNode* all = owner.find("properties");
    if (all && all->kind == TreeNode::Kind::record)
        return read_old_properties(*all, owner.find("propertytypes"));

    PropertyGroups groups;
    for (const TreeNode& entry : owner.list("properties")) {
        const std::string name = entry.text("name");
        add_typed_property(groups[name] = {}, name, entry);
    }
    return groups;
}

PropertyGroups read_old_properties(const TreeNode& values, const TreeNode* types)
{
    std::map<std::string_view, std::string_view> type_of;
    if (types)
        for (const TreeNode& type : types->children) type_of[type.key] = type.as_text();

    PropertyGroups groups;
    for (const TreeNode& value : values.children)
        add_property_value(groups[value.key], value.key, value, type_of[value.key]);
    return groups;
}

Properties flattened(std::initializer_list<const PropertyGroups*> sources)
{
    Properties result;
    for (const auto* source = sources.begin(); source != sources.end(); ++source)
        for (const auto& group : **source)
            if (std::none_of(sources.begin(), source,
                             [&](const auto* nearer) { return nearer->contains(group.first); }))
                result.insert(group.second.begin(), group.second.end());
    return result;
}

std::string read_class(const TreeNode& owner)
{
    const std::string name = owner.text("class");
    return name.empty() ? owner.text("type") : name;
}

std::uint32_t read_colour(const TreeNode& owner, std::string_view name, std::uint32_t fallback)
{
    const std::string text = owner.text(name);
    if (text.empty()) return fallback;
    const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
    std::uint32_t colour = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, colour, 16).ptr != end)
        owner.need(name).refuse(
            fmt::format("the colour {} is not #RRGGBB or #AARRGGBB", quoted_excerpt(text)));
    return digits.size() == 6 ? colour | 0xff000000 : colour;
}

} // namespace ember::tiled
