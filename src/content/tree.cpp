#include "content/tree.hpp"

#include "content/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ember {
namespace {

std::string label_of(const TreeNode& node)
{
    return node.key.empty() ? "this value" : quoted_excerpt(node.key);
}

/// Tiled reads an empty attribute as an absent one.
const TreeNode* filled_member(const TreeNode& node, std::string_view name)
{
    const TreeNode* member = node.find(name);
    return member && member->kind == TreeNode::Kind::text && member->value.empty() ? nullptr : member;
}

bool spells_number(std::string_view text, double& number)
{
    text = without_spaces_round(text);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size();
}

} // namespace

TreeNode& TreeNode::add(std::string name, Kind child_kind, int child_line, std::string spelling)
{
    return children.emplace_back(
        TreeNode{child_kind, child_line, file, std::move(name), std::move(spelling), {}, {}});
}

void TreeNode::refuse(const std::string& message) const
{
    throw BadInput({file->string(), line, message});
}

const TreeNode* TreeNode::find(std::string_view name) const
{
    if (kind != Kind::record) refuse(label_of(*this) + " must be an object in { }");
    const auto found = std::find_if(children.rbegin(), children.rend(),
                                    [&](const TreeNode& child) { return child.key == name; });
    return found == children.rend() || found->kind == Kind::null ? nullptr : &*found;
}

const TreeNode& TreeNode::need(std::string_view name) const
{
    const TreeNode* member = find(name);
    if (!member) refuse(quoted_excerpt(name) + " is missing");
    return *member;
}

const std::string& TreeNode::as_text() const
{
    if (kind == Kind::list || kind == Kind::record) refuse(label_of(*this) + " must be a single value");
    return value;
}

double TreeNode::as_number(Allowed allowed) const
{
    double result = 0;
    if (!spells_number(as_text(), result) || !std::isfinite(result))
        refuse(fmt::format("{} must be a finite number, not {}", label_of(*this), quoted_excerpt(value)));
    if (result < allowed.least || result > allowed.most)
        refuse(fmt::format("{} must be from {} to {}, not {}", label_of(*this), allowed.least, allowed.most,
                           result));
    return result;
}

std::int64_t TreeNode::as_integer(Allowed allowed) const
{
    const double result = as_number(allowed);
    if (result != std::floor(result))
        refuse(fmt::format("{} must be a whole number, not {}", label_of(*this), result));
    return static_cast<std::int64_t>(result);
}

bool TreeNode::as_flag() const
{
    const std::string_view word = without_spaces_round(as_text());
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    refuse(fmt::format("{} must be true or false, not {}", label_of(*this), quoted_excerpt(value)));
}

std::span<const TreeNode> TreeNode::list(std::string_view name) const
{
    const TreeNode* member = find(name);
    if (!member) return {};
    if (member->kind != Kind::list) member->refuse(quoted_excerpt(name) + " must be a list in [ ]");
    return member->children;
}

std::string TreeNode::text(std::string_view name) const
{
    const TreeNode* member = find(name);
    return member ? member->as_text() : std::string();
}

double TreeNode::number(std::string_view name, double fallback, Allowed allowed) const
{
    const TreeNode* member = filled_member(*this, name);
    return member ? member->as_number(allowed) : fallback;
}

int TreeNode::integer(std::string_view name, int fallback, Allowed allowed) const
{
    const TreeNode* member = filled_member(*this, name);
    return member ? static_cast<int>(member->as_integer(allowed)) : fallback;
}

int TreeNode::integer(std::string_view name, Allowed allowed) const
{
    return static_cast<int>(need(name).as_integer(allowed));
}

bool TreeNode::flag(std::string_view name, bool fallback) const
{
    const TreeNode* member = filled_member(*this, name);
    return member ? member->as_flag() : fallback;
}

void ValueCount::add(const TreeNode& holder, std::size_t values)
{
    constexpr std::size_t most_values = 2'000'000;
    so_far += values;
    if (so_far > most_values)
        throw BadInput(
            {holder.file->string(), holder.line,
             fmt::format("has more than the limit of {} values, not counting tiles", most_values)});
}

std::string quoted_excerpt(std::string_view text)
{
    std::size_t length = std::min({text.size(), text.find_first_of("\r\n"), std::size_t{60}});
    const auto splits_character = [&] { return length < text.size() && (text[length] & 0xc0) == 0x80; };
    while (length > 0 && splits_character()) --length;
    return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string_view without_spaces_round(std::string_view text)
{
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

char first_mark(std::string_view bytes)
{
    using namespace std::string_view_literals;
    const std::size_t at = bytes.find_first_not_of("\xef\xbb\xbf\xfe\xff\0 \t\r\n"sv);
    return at == std::string_view::npos ? '\0' : bytes[at];
}

} // namespace ember
