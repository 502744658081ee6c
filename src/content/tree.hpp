#pragma once

#include "content/files.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ember {

/// The values that a number may take, both included.
struct Allowed {
    double least = 0;
    double most = 0;
};

/// A value from a JSON or XML file that remembers its place. Each way of reading it checks what it finds and
/// throws BadInput with the file and line.
struct TreeNode {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, record };

    Kind kind = Kind::null;
    int line = 0;
    std::shared_ptr<const Path> file;
    std::string key;                  ///< Its name in the record that holds it.
    std::string value;                ///< A scalar's spelling.
    std::vector<TreeNode> children;   ///< In file order, duplicate keys included.
    std::vector<std::uint32_t> cells; ///< The whole numbers of a list named "data", which may be millions.

    TreeNode& add(std::string name, Kind child_kind, int child_line, std::string spelling = {});

    [[noreturn]] void refuse(const std::string& message) const;

    /// The member of a record; none if it is absent or null.
    const TreeNode* find(std::string_view name) const;
    const TreeNode& need(std::string_view name) const;

    const std::string& as_text() const;
    double as_number(Allowed allowed) const;
    std::int64_t as_integer(Allowed allowed) const;
    bool as_flag() const;

    // These read a member. One that is absent or empty gives the fallback, or else nothing.
    std::span<const TreeNode> list(std::string_view name) const;
    std::string text(std::string_view name) const;
    double number(std::string_view name, double fallback, Allowed allowed) const;
    int integer(std::string_view name, int fallback, Allowed allowed) const;
    bool flag(std::string_view name, bool fallback) const;

    /// A member that must be there.
    int integer(std::string_view name, Allowed allowed) const;
};

constexpr int deepest_tree = 200;

/// Counts a file's values as they are read, since each takes some fifty times the bytes that spell it.
class ValueCount {
public:
    /// Throws BadInput past the limit.
    void add(const TreeNode& holder, std::size_t values = 1);

private:
    std::size_t so_far = 0;
};

/// The start of `text` in quotation marks, for a message.
std::string quoted_excerpt(std::string_view text);

std::string_view without_spaces_round(std::string_view text);

/// The first character after any byte order mark and spaces, which tells XML from JSON; 0 if there is none.
char first_mark(std::string_view bytes);

TreeNode parse_json_tree(const Path& file, std::string_view bytes);

} // namespace ember
