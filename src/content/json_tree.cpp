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
        : bytes_(bytes), last_read_(bytes.data()), counted_to_(bytes.data())
    {
        top_.file = std::make_shared<const Path>(file);
    }

    TreeNode build()
    {
        open_ = {&top_};
        nlohmann::json::sax_parse(ReportingIterator{bytes_.data(), &last_read_},
                                  ReportingIterator{bytes_.data() + bytes_.size(), &last_read_}, this);
        return std::move(top_.children.front());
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
        key_ = std::move(name);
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

        const std::size_t start = bytes_.substr(0, last_read_ - bytes_.data()).rfind('\n') + 1;
        const std::string_view text = without_spaces_round(bytes_.substr(start));
        refuse(fmt::format("broken JSON: {}, in {}", cause.substr(dash + 3), quoted_excerpt(text)));
    }

private:
    int line()
    {
        line_ += static_cast<int>(std::count(counted_to_, last_read_, '\n'));
        counted_to_ = last_read_;
        return line_;
    }

    [[noreturn]] void refuse(const std::string& message)
    {
        throw BadInput({top_.file->string(), line(), message});
    }

    bool kept_as_cell(double value)
    {
        if (!in_cells_ || value < 0 || value > std::numeric_limits<std::uint32_t>::max()) return false;
        open_.back()->cells.push_back(static_cast<std::uint32_t>(value));
        return true;
    }

    bool scalar(Kind kind, std::string spelling)
    {
        open_.back()->add(std::exchange(key_, {}), kind, line(), std::move(spelling));
        return true;
    }

    bool open(Kind kind)
    {
        if (open_.size() > deepest_tree)
            refuse(fmt::format("is nested deeper than the limit of {}", deepest_tree));
        in_cells_ = kind == Kind::list && key_ == "data";
        open_.push_back(&open_.back()->add(std::exchange(key_, {}), kind, line()));
        return true;
    }

    bool close()
    {
        in_cells_ = false;
        open_.pop_back();
        return true;
    }

    std::string_view bytes_;
    const char* last_read_;
    const char* counted_to_;
    int line_ = 1;
    TreeNode top_;
    std::vector<TreeNode*> open_;
    std::string key_;
    bool in_cells_ = false;
};

} // namespace

TreeNode parse_json_tree(const Path& file, std::string_view bytes)
{
    return JsonTreeBuilder(file, bytes).build();
}

} // namespace ember
