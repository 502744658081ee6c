#include "store/document.hpp"

#include <algorithm>

namespace ember {
namespace {

static_assert(std::endian::native == std::endian::little, "stored words are little-endian");

constexpr int deepest_tree = 32;
constexpr int most_values = 4'000'000;
constexpr const char* too_many_values = "a block holds more than the limit of 4,000,000 values";

struct DepthLimit : nlohmann::detail::json_sax_acceptor<Json> {
    bool start_array(std::size_t)
    {
        if (++depth > deepest_tree) throw Malformed("a block is nested too deeply");
        if (++containers > most_values) throw Malformed(too_many_values);
        return true;
    }
    bool end_array() { return --depth >= 0; }
    bool start_object(std::size_t size) { return start_array(size); }
    bool end_object() { return end_array(); }

    int depth = 0;
    int containers = 0;
};

/// What each stored value of a choice means now.
std::vector<Word> choice_meanings(const Field& field, const Json& stored_options, Word fallback)
{
    Field stored = field;
    stored.measure.options = stored_options.get_ref<const std::string&>();
    const std::vector<std::string_view> now = choices(field);
    std::vector<Word> meanings;
    for (const std::string_view name : choices(stored)) {
        const auto found = std::ranges::find(now, name);
        meanings.push_back(found == now.end() ? fallback : static_cast<Word>(found - now.begin()));
    }
    return meanings;
}

} // namespace

std::int64_t whole_in(const Json& value, std::int64_t least, std::int64_t most)
{
    if (!value.is_number_integer() || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most)
        throw Malformed("a number is out of range");
    return value.get<std::int64_t>();
}

Json Document::put_bytes(std::string_view bytes)
{
    blob += bytes;
    return Json::array({blob.size() - bytes.size(), bytes.size()});
}

std::string_view Document::bytes(const Json& where) const
{
    const std::int64_t start = whole_in(where.at(0), 0, std::ssize(blob));
    return std::string_view(blob).substr(start, whole_in(where.at(1), 0, std::ssize(blob) - start));
}

Json Document::put_records(const RecordType& type, std::span<const std::span<const std::byte>> parts)
{
    Json where = {{"fields", Json::array()}};
    const std::size_t start = blob.size();
    std::size_t total = 0;
    for (const std::span<const std::byte> part : parts) total += part.size();
    blob.resize(start + total);
    char* next = blob.data() + start;
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Field& field = type.fields[index];
        where["fields"].push_back(field.name);
        if (field.type == FieldType::choice) where["choices"][field.name] = field.measure.options;
        for (const std::span<const std::byte> part : parts) {
            for (std::size_t at = index * sizeof(Word); at < part.size();
                 at += type.bytes(), next += sizeof(Word)) {
                std::memcpy(next, &part[at], sizeof(Word));
            }
        }
    }
    where["bytes"] = {start, total};
    return where;
}

std::vector<Word> Document::records(const RecordType& type, const Json& where) const
{
    const Json& names = where.at("fields");
    const std::string_view columns = bytes(where.at("bytes"));
    const std::size_t count = names.empty() ? 0 : columns.size() / sizeof(Word) / names.size();
    std::vector<Word> words;
    words.reserve(count * type.defaults.size());
    for (std::size_t row = 0; row < count; ++row)
        words.insert(words.end(), type.defaults.begin(), type.defaults.end());

    for (std::size_t stored = 0; stored < names.size(); ++stored) {
        const int index = type.find(names.at(stored).get_ref<const std::string&>());
        if (index < 0) continue;
        const Field& field = type.fields[index];
        const Limits limits(field);
        const bool is_choice = field.type == FieldType::choice && where.contains("choices") &&
                               where.at("choices").contains(field.name);
        const std::vector<Word> meanings =
            is_choice ? choice_meanings(field, where.at("choices").at(field.name), type.defaults[index])
                      : std::vector<Word>{};
        for (std::size_t row = 0; row < count; ++row) {
            auto word = read_record<Word>(&columns[(stored * count + row) * sizeof(Word)]);
            if (word < meanings.size()) word = meanings[word];
            if (limits.allow(word)) words[row * type.defaults.size() + index] = word;
        }
    }
    return words;
}

std::string to_bytes(const Document& document)
{
    // JSON text holds no zero byte, so one can mark where the blob begins.
    return document.tree.dump(-1, ' ', false, Json::error_handler_t::replace) + '\0' + document.blob;
}

Document document_from(std::string_view bytes)
{
    const std::size_t end = bytes.find('\0');
    if (end == std::string_view::npos) throw Malformed("a block has no end to its text");
    const std::string_view text = bytes.substr(0, end);
    if (std::ranges::count(text, ',') >= most_values) throw Malformed(too_many_values);
    // Not through the parser's callback, which searches a list again after each object in it.
    DepthLimit limit;
    Json::sax_parse(text, &limit);
    return {Json::parse(text), std::string(bytes.substr(end + 1))};
}

} // namespace ember
