#pragma once

// Only for the readers of TOML files: toml++ is slow to compile.

#include "content/files.hpp"
#include "content/problem.hpp"
#include "game/recipe.hpp"

#include <toml++/toml.h>

#include <span>

namespace ember {

/// A parsed file, and a place to note what is wrong with it. Each getter notes a value of the wrong type or
/// range and then acts as if it were absent, so that one pass finds every problem.
class TomlFile {
public:
    /// A file that cannot be read or parsed is noted, and is empty.
    TomlFile(const Path& file, const ReadFile& read, Problems& found);

    Origin origin(const toml::node& node) const { return {path, static_cast<int>(node.source().begin.line)}; }
    void complain(const toml::node& node, std::string message) const;

    /// Notes each key that is not one of these.
    void expect_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const;

    /// Notes each of these that is absent. True if none is.
    bool require_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const;

    std::optional<Property> scalar(const toml::node& node, std::string_view name) const;
    std::optional<std::string> text(const toml::table& table, std::string_view key) const;
    std::optional<bool> flag(const toml::table& table, std::string_view key) const;
    std::optional<double> number(const toml::table& table, std::string_view key, double least,
                                 double most) const;
    std::optional<std::int64_t> whole(const toml::table& table, std::string_view key, std::int64_t least,
                                      std::int64_t most) const;
    std::optional<glm::vec2> pair(const toml::table& table, std::string_view key, double limit) const;
    std::vector<std::pair<std::string, const toml::node*>> texts(const toml::table& table,
                                                                 std::string_view key) const;

    /// The tables of `[[key]]`.
    std::vector<const toml::table*> rows(const toml::table& table, std::string_view key) const;

    /// The values under `[key]`, by dotted path, whether their keys were quoted or not.
    std::vector<Recipe::Setting> settings(const toml::table& table, std::string_view key) const;

    std::string path;
    toml::table root;
    bool parsed = false;

private:
    void flatten(const toml::table& table, const std::string& prefix,
                 std::vector<Recipe::Setting>& into) const;

    Problems* problems;
};

} // namespace ember
