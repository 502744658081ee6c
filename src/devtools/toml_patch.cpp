#include "devtools/toml_patch.hpp"

#include "content/field_values.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace ember {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// A file's text beside its tree, whose places it turns into offsets.
struct Patchable {
    explicit Patchable(std::string source) : text(std::move(source))
    {
        try {
            root = toml::parse(text);
        } catch (const toml::parse_error& error) {
            throw BadInput(
                {{}, static_cast<int>(error.source().begin.line), std::string(error.description())});
        }
    }

    std::size_t first() const { return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0; }

    /// Columns count code points.
    std::size_t offset(toml::source_position place) const
    {
        std::size_t at = first();
        for (toml::source_index line = 1; line < place.line; ++line) at = line_after(at);
        for (toml::source_index column = 1; column < place.column && at < text.size(); ++column) {
            do ++at;
            while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U);
        }
        return at;
    }
    std::size_t begin_of(const toml::node& node) const { return offset(node.source().begin); }
    std::size_t end_of(const toml::node& node) const { return offset(node.source().end); }

    std::size_t line_start(std::size_t at) const
    {
        return greater(at == 0 ? 0 : text.rfind('\n', at - 1) + 1, first());
    }
    std::size_t line_after(std::size_t at) const { return lesser(text.find('\n', at), text.size() - 1) + 1; }
    std::string newline() const { return text.find("\r\n") != std::string::npos ? "\r\n" : "\n"; }
    std::string indent_at(std::size_t at) const
    {
        const std::size_t start = line_start(at);
        return text.substr(start, text.find_first_not_of(" \t", start) - start);
    }

    /// At the start of a line, or at the end of a file whose last line may be open.
    std::string with_line(std::size_t at, const std::string& line) const
    {
        const bool is_open = at > first() && text[at - 1] != '\n';
        return std::string(text).insert(at, (is_open ? newline() : "") + line + newline());
    }

    std::string replacing(const toml::node& node, std::string_view value) const
    {
        return std::string(text).replace(begin_of(node), end_of(node) - begin_of(node), value);
    }

    bool has_header(const toml::table& table) const { return text[begin_of(table)] == '['; }

    std::string text;
    toml::table root;
};

/// The value that stands last in the file, or null.
const toml::node* last_value_in(const toml::table& table)
{
    const toml::node* last = nullptr;
    for (const auto& entry : table) {
        if (!entry.second.is_table() &&
            (last == nullptr || last->source().begin < entry.second.source().begin))
            last = &entry.second;
    }
    return last;
}

std::string with_new_key(const Patchable& file, const toml::table& table, std::string_view name,
                         const std::string& pair)
{
    const toml::node* last = last_value_in(table);
    if (table.is_inline()) {
        return last != nullptr ? std::string(file.text).insert(file.end_of(*last), ", " + pair)
                               : file.replacing(table, "{ " + pair + " }");
    }
    if (last == nullptr)
        return file.with_line(name.empty() ? file.first() : file.line_after(file.begin_of(table)), pair);
    const std::string dotted = name.empty() || file.has_header(table) ? "" : std::string(name) + ".";
    return file.with_line(file.line_after(file.end_of(*last)),
                          file.indent_at(file.begin_of(*last)) + dotted + pair);
}

std::vector<std::string> names_in(const toml::array* list)
{
    std::vector<std::string> names;
    for (std::size_t index = 0; list != nullptr && index < list->size(); ++index)
        names.push_back((*list)[index].value_or(std::string()));
    return names;
}

std::string without_element(const Patchable& file, const toml::node& element)
{
    std::string text = file.text;
    const std::size_t begin = file.begin_of(element);
    std::size_t end = file.end_of(element);
    if (const std::size_t next = text.find_first_not_of(" \t", end); text[next] == ',')
        end = text.find_first_not_of(" \t", next + 1);
    const std::size_t start = file.line_start(begin);
    const bool is_alone =
        start + file.indent_at(begin).size() == begin && (text[end] == '\r' || text[end] == '\n');
    return is_alone ? text.erase(start, file.line_after(end) - start) : text.erase(begin, end - begin);
}

std::string with_element(const Patchable& file, const toml::array& list, std::size_t place,
                         const std::string& name)
{
    std::string text = file.text;
    if (list.empty()) return text.insert(file.begin_of(list) + 1, literal(name));
    const std::size_t beside = file.begin_of(list[lesser(place, list.size() - 1)]);
    const std::string indent = file.indent_at(beside);
    const std::string gap =
        file.line_start(beside) + indent.size() == beside ? "," + file.newline() + indent : ", ";
    return place < list.size() ? text.insert(beside, literal(name) + gap)
                               : text.insert(file.end_of(list.back()), gap + literal(name));
}

/// One change towards `names`, or null when there is none to make.
std::optional<std::string> nearer_to(const Patchable& file, const toml::array& list,
                                     std::span<const std::string> names)
{
    const std::vector<std::string> have = names_in(&list);
    for (std::size_t place = 0; place < have.size(); ++place) {
        if (std::ranges::count(have, have[place]) > std::ranges::count(names, have[place]))
            return without_element(file, list[place]);
    }
    const auto place = static_cast<std::size_t>(std::ranges::mismatch(have, names).in2 - names.begin());
    if (place == names.size()) return std::nullopt;
    const auto later =
        std::ranges::find(have.begin() + static_cast<std::ptrdiff_t>(place), have.end(), names[place]);
    if (later == have.end()) return with_element(file, list, place, names[place]);
    // A swap; the later one first, so that the earlier's place still holds.
    return file.replacing(list[later - have.begin()], literal(have[place]))
        .replace(file.begin_of(list[place]), file.end_of(list[place]) - file.begin_of(list[place]),
                 literal(names[place]));
}

} // namespace

std::string with_table(std::string text, std::string_view table)
{
    const Patchable file(std::move(text));
    if (table.empty() || file.root.contains(table)) return file.text;
    const bool needs_gap =
        file.text.size() > file.first() && !file.text.ends_with(file.newline() + file.newline());
    return file.with_line(file.text.size(), fmt::format("{}[{}]", needs_gap ? file.newline() : "", table));
}

std::string with_value(std::string text, std::string_view table, std::string_view key, std::string_view value)
{
    const Patchable file(with_table(std::move(text), table));
    const toml::table* holder = table.empty() ? &file.root : file.root[table].as_table();
    if (holder == nullptr) throw BadInput(fmt::format("'{}' is not a table", table));
    if (const toml::node* old = holder->get(key)) return file.replacing(*old, value);
    return with_new_key(file, *holder, table, fmt::format("{} = {}", key, value));
}

std::string without_table(std::string text, std::string_view table)
{
    const Patchable file(std::move(text));
    const toml::table* holder = file.root[table].as_table();
    if (holder == nullptr) return file.text;
    const toml::node* last = holder->is_inline() ? nullptr : last_value_in(*holder);
    const toml::node& going = last != nullptr ? *last : *holder;
    const std::size_t start = file.line_start(file.begin_of(going));
    std::size_t end = file.line_after(last != nullptr ? file.end_of(going) : start);
    // The blank line that set the table apart goes with its header.
    if (last == nullptr && file.text.compare(end, file.newline().size(), file.newline()) == 0)
        end += file.newline().size();
    return without_table(std::string(file.text).erase(start, end - start), table);
}

std::string with_names(std::string text, std::string_view key, std::span<const std::string> names)
{
    if (!Patchable(text).root[key].is_array()) text = with_value(std::move(text), {}, key, "[]");
    for (;;) {
        const Patchable file(std::move(text));
        const std::optional<std::string> next = nearer_to(file, *file.root[key].as_array(), names);
        if (!next) return file.text;
        text = *next;
    }
}

std::string with_name(std::string text, std::string_view key, const std::string& name, bool present)
{
    std::vector<std::string> names = names_in(Patchable(text).root[key].as_array());
    if ((std::ranges::find(names, name) != names.end()) == present) return text;
    if (std::erase(names, name) == 0) names.push_back(name);
    return with_names(std::move(text), key, names);
}

} // namespace ember
