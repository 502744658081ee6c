#include "content/toml_file.hpp"

#include "content/field_values.hpp"
#include "content/tree.hpp"
#include "engine/nearest_name.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

constexpr std::size_t largest_toml = std::size_t{8} << 20;
constexpr std::size_t most_keys_in_a_table = 1000;

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
void refuse_deep_keys(std::string_view text, const std::string& path)
{
    constexpr int free_on_a_line = 32;
    constexpr int spare_in_a_file = 4096;
    int line = 1;
    int dots = 0;
    int excess = 0;
    for (const char letter : text) {
        if (letter == '.' && ++dots > free_on_a_line && ++excess > spare_in_a_file)
            throw BadInput({path, line, "dotted keys are nested deeper than the limit"});
        if (letter != '\n') continue;
        ++line;
        dots = 0;
    }
}

std::string toml_text(const Path& file, const ReadFile& read)
{
    std::string text = read(file);
    if (text.size() > largest_toml) throw BadInput({file, 0, "is larger than the limit of 8 MiB"});
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw BadInput({file, 1, "is UTF-16; save it as UTF-8"});
    // Where every key is optional, what a failed save leaves would otherwise pass for a file.
    if (first_mark(text) == '\0') throw BadInput({file, 1, "is empty"});
    refuse_deep_keys(text, file);
    return text;
}

/// The parser's own words say what it expected; the line itself shows a beginner what it found.
Problem syntax_problem(const Path& file, std::string_view text, const toml::parse_error& error)
{
    const auto line = static_cast<int>(error.source().begin.line);
    for (int skipped = 1; skipped < line; ++skipped) text.remove_prefix(text.find('\n') + 1);
    return {file, line, fmt::format("{}, in {}", error.description(), quoted_excerpt(text))};
}

/// Each unknown key costs a search for the nearest name.
void refuse_crowded_tables(const toml::table& root, const Path& file)
{
    for (std::vector<const toml::node*> waiting{&root}; !waiting.empty();) {
        const toml::node* node = waiting.back();
        waiting.pop_back();
        if (const toml::array* items = node->as_array()) {
            for (const toml::node& item : *items) waiting.push_back(&item);
        } else if (const toml::table* table = node->as_table()) {
            if (table->size() > most_keys_in_a_table)
                throw BadInput(
                    {file, static_cast<int>(table->source().begin.line),
                     fmt::format("a table has more than the limit of {} keys", most_keys_in_a_table)});
            for (const auto& entry : *table) waiting.push_back(&entry.second);
        }
    }
}

/// ", not 1.5", to end a message about a value.
std::string instead_of(const toml::node& node)
{
    if (const auto* text = node.as_string()) return ", not " + quoted_excerpt(text->get());
    const auto number = node.value<double>();
    return number ? fmt::format(", not {}", *number) : "";
}

} // namespace

TomlFile::TomlFile(const Path& file, const ReadFile& read, Problems& found)
    : path(file.string()), problems(&found)
{
    std::string text;
    try {
        text = toml_text(file, read);
        toml::table contents = toml::parse(text);
        refuse_crowded_tables(contents, file);
        root = std::move(contents);
        parsed = true;
    } catch (const toml::parse_error& error) {
        found.push_back(syntax_problem(file, text, error));
    } catch (const BadInput& error) {
        found.push_back(error.problem);
    }
}

void TomlFile::complain(const toml::node& node, std::string message) const
{
    problems->push_back({path, std::max(origin(node).line, 1), std::move(message)});
}

void TomlFile::expect_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const
{
    for (const auto& [key, node] : table) {
        if (std::ranges::find(keys, key.str()) == keys.end())
            complain(node, unknown_name("key", key.str(), keys));
    }
}

bool TomlFile::require_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const
{
    bool complete = true;
    for (const std::string_view key : keys) {
        if (table.contains(key)) continue;
        if (parsed) complain(table, fmt::format("'{}' is missing", key));
        complete = false;
    }
    return complete;
}

std::optional<Property> TomlFile::scalar(const toml::node& node, std::string_view name) const
{
    if (const auto* value = node.as_boolean()) return value->get();
    if (const auto* value = node.as_integer()) return value->get();
    if (const auto* value = node.as_floating_point()) return value->get();
    if (const auto* value = node.as_string()) return value->get();
    complain(node, fmt::format("'{}' must be a number, true, false or a string", name));
    return std::nullopt;
}

std::optional<std::string> TomlFile::text(const toml::table& table, std::string_view key) const
{
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_string())
        complain(*node, fmt::format("'{}' must be a string, in quotes", key));
    return table[key].value_exact<std::string>();
}

std::optional<bool> TomlFile::flag(const toml::table& table, std::string_view key) const
{
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_boolean())
        complain(*node, fmt::format("'{}' must be true or false", key));
    return table[key].value_exact<bool>();
}

std::optional<double> TomlFile::number(const toml::table& table, std::string_view key, double least,
                                       double most) const
{
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    const auto value = node->value<double>();
    if (value && *value >= least && *value <= most) return value;
    complain(*node,
             fmt::format("'{}' must be a number from {} to {}{}", key, least, most, instead_of(*node)));
    return std::nullopt;
}

std::optional<std::int64_t> TomlFile::whole(const toml::table& table, std::string_view key,
                                            std::int64_t least, std::int64_t most) const
{
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    const auto value = node->value<double>();
    if (value && *value >= static_cast<double>(least) && *value <= static_cast<double>(most) &&
        *value == std::floor(*value)) {
        return static_cast<std::int64_t>(*value);
    }
    complain(*node,
             fmt::format("'{}' must be a whole number from {} to {}{}", key, least, most, instead_of(*node)));
    return std::nullopt;
}

std::optional<glm::vec2> TomlFile::pair(const toml::table& table, std::string_view key, double limit) const
{
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    const auto x = table[key][0].value<double>();
    const auto y = table[key][1].value<double>();
    if (x && y && !table[key][2] && std::abs(*x) <= limit && std::abs(*y) <= limit) return glm::vec2(*x, *y);
    complain(*node,
             fmt::format("'{}' must be two numbers, as in [1, 0], each from -{} to {}", key, limit, limit));
    return std::nullopt;
}

std::vector<std::pair<std::string, const toml::node*>> TomlFile::texts(const toml::table& table,
                                                                       std::string_view key) const
{
    std::vector<std::pair<std::string, const toml::node*>> found;
    const toml::node* node = table.get(key);
    if (node == nullptr) return found;
    const std::string wanted = fmt::format(R"('{}' must be a list of strings, as in ["a", "b"])", key);
    if (!node->is_array()) {
        complain(*node, wanted);
        return found;
    }
    for (const toml::node& item : *node->as_array()) {
        if (item.is_string())
            found.emplace_back(item.as_string()->get(), &item);
        else
            complain(item, wanted);
    }
    return found;
}

std::vector<const toml::table*> TomlFile::rows(const toml::table& table, std::string_view key) const
{
    std::vector<const toml::table*> found;
    const toml::node* node = table.get(key);
    if (node == nullptr || (node->is_array() && node->as_array()->empty())) return found;
    if (!node->is_array_of_tables()) {
        complain(*node, fmt::format("write [[{}]], with two pairs of brackets", key));
        return found;
    }
    for (const toml::node& row : *node->as_array()) found.push_back(row.as_table());
    return found;
}

void TomlFile::flatten(const toml::table& table, const std::string& prefix,
                       std::vector<Recipe::Setting>& into) const
{
    for (const auto& [key, node] : table) {
        const std::string name = prefix + std::string(key.str());
        if (node.is_table() && std::ranges::count(name, '.') < 3)
            flatten(*node.as_table(), name + ".", into);
        else if (auto value = scalar(node, name))
            into.push_back({name, std::move(*value), origin(node)});
    }
}

std::vector<Recipe::Setting> TomlFile::settings(const toml::table& table, std::string_view key) const
{
    std::vector<Recipe::Setting> found;
    const toml::node* node = table.get(key);
    if (node != nullptr && node->is_table())
        flatten(*node->as_table(), "", found);
    else if (node != nullptr)
        complain(*node, fmt::format("'{}' must be a table", key));
    return found;
}

} // namespace ember
