#include "content/problem.hpp"
#include "content/tree.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace ember {
namespace {

/// The parser tells its listener no positions, so its input iterator reports how far it has read.
struct ReportingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** last_read;

    reference operator*() const { return *at; }
    bool operator==(const ReportingIterator& other) const { return at == other.at; }

    ReportingIterator& operator++()
    {
        *last_read = at++;
        return *this;
    }
};

/// Listens to nlohmann's SAX parser.
class JsonTreeBuilder {
public:
    using Kind = TreeNode::Kind;

    JsonTreeBuilder(const Path& file, std::string_view bytes)
        : document(bytes), last_read(bytes.data()), counted_to(bytes.data())
    {
        top.file = std::make_shared<const Path>(file);
    }

    TreeNode build()
    {
        unclosed = {&top};
        nlohmann::json::sax_parse(ReportingIterator{document.data(), &last_read},
                                  ReportingIterator{document.data() + document.size(), &last_read}, this);
        return std::move(top.children.front());
    }

    bool null() { return scalar(Kind::null, {}); }
    bool boolean(bool value) { return scalar(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return scalar(Kind::number, std::to_string(value)); }
    bool string(std::string& value) { return scalar(Kind::text, std::move(value)); }
    bool binary(nlohmann::json::binary_t&) { return null(); }
    bool start_object(std::size_t) { return open(Kind::record); }
    bool start_array(std::size_t) { return open(Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool number_unsigned(std::uint64_t value)
    {
        return kept_as_cell(static_cast<double>(value)) || scalar(Kind::number, std::to_string(value));
    }

    bool number_float(double value, const std::string&)
    {
        return (value == std::floor(value) && kept_as_cell(value)) ||
               scalar(Kind::number, fmt::format("{:#}", value));
    }

    bool key(std::string& name)
    {
        next_key = std::move(name);
        return true;
    }

    bool parse_error(std::size_t, const std::string& token, const nlohmann::json::exception& error)
    {
        // Keep the cause, without the library's error code, its own position or a token of any length.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        if (dash == std::string_view::npos)
            refuse(fmt::format("the number {} is too large", quoted_excerpt(token)));

        const std::size_t start = document.substr(0, last_read - document.data()).rfind('\n') + 1;
        const std::string_view text = without_spaces_round(document.substr(start));
        refuse(fmt::format("broken JSON: {}, in {}", cause.substr(dash + 3), quoted_excerpt(text)));
    }

private:
    int line()
    {
        lines_seen += static_cast<int>(std::count(counted_to, last_read, '\n'));
        counted_to = last_read;
        return lines_seen;
    }

    [[noreturn]] void refuse(const std::string& message)
    {
        throw BadInput({top.file->string(), line(), message});
    }

    bool kept_as_cell(double value)
    {
        if (!in_cells || value < 0 || value > std::numeric_limits<std::uint32_t>::max()) return false;
        unclosed.back()->cells.push_back(static_cast<std::uint32_t>(value));
        return true;
    }

    bool scalar(Kind kind, std::string spelling)
    {
        values.add(*unclosed.back());
        unclosed.back()->add(std::exchange(next_key, {}), kind, line(), std::move(spelling));
        return true;
    }

    bool open(Kind kind)
    {
        if (unclosed.size() > deepest_tree)
            refuse(fmt::format("is nested deeper than the limit of {}", deepest_tree));
        values.add(*unclosed.back());
        in_cells = kind == Kind::list && next_key == "data";
        unclosed.push_back(&unclosed.back()->add(std::exchange(next_key, {}), kind, line()));
        return true;
    }

    bool close()
    {
        in_cells = false;
        unclosed.pop_back();
        return true;
    }

    std::string_view document;
    const char* last_read;
    const char* counted_to;
    int lines_seen = 1;
    TreeNode top;
    std::vector<TreeNode*> unclosed;
    std::string next_key;
    bool in_cells = false;
    ValueCount values;
};

} // namespace

TreeNode parse_json_tree(const Path& file, std::string_view bytes)
{
    if (first_mark(bytes) == '\0') throw BadInput({file.string(), 1, "is empty"});
    return JsonTreeBuilder(file, bytes).build();
}

} // namespace ember
