#include "content/field_values.hpp"

#include "engine/difference.hpp"
#include "engine/nearest_name.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace ember {
namespace {

std::size_t index_among(std::span<const std::string_view> names, std::string_view sort, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw BadInput(unknown_name(sort, name, names));
    return static_cast<std::size_t>(found - names.begin());
}

Word text_to_word(const Rules& rules, FieldRef field, const Property& value)
{
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr)
        throw BadInput(fmt::format("{} must be a name in quotes, not {}", path_of(field), literal(value)));
    if (field->type == FieldType::choice)
        return static_cast<Word>(index_among(choices(*field), field->name, *text));
    if (!text->empty())
        index_among(names_of_sort(rules, field->measure.options), field->measure.options, *text);
    return static_cast<Word>(name_of(*text));
}

Word number_to_word(FieldRef field, const Property& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* real = std::get_if<double>(&value);
    if (whole == nullptr && real == nullptr)
        throw BadInput(fmt::format("{} must be a number, not {}", path_of(field), literal(value)));
    const double number = whole != nullptr ? static_cast<double>(*whole) : *real;
    const Measure range = field->type == FieldType::entity ? amount("", 0, UINT32_MAX) : field->measure;
    if (!(number >= range.least && number <= range.most)) {
        throw BadInput(fmt::format("{} must be from {} to {}{}{}, not {}", path_of(field), range.least,
                                   range.most, range.unit.empty() ? "" : " ", range.unit, number));
    }
    const bool is_count = field->type == FieldType::integer || field->type == FieldType::entity;
    if (is_count && number != std::floor(number))
        throw BadInput(fmt::format("{} must be a whole number, not {}", path_of(field), number));
    return from_number(*field, number);
}

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text, auto... base)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::vector<std::string_view> names_of_sort(const Rules& rules, std::string_view sort)
{
    std::vector<std::string_view> names;
    if (sort == "kind") {
        for (const auto& [kind, prototype] : rules.kinds.prototypes) names.push_back(rules.text_of(kind));
    } else if (sort == "component") {
        for (const RecordType* type : rules.registry->components()) names.push_back(type->name);
    } else if (const auto listed = rules.catalog.find(sort); listed != rules.catalog.end()) {
        for (const Name name : listed->second) names.push_back(rules.text_of(name));
    }
    return names;
}

bool is_colour(const Field& field)
{
    return field.measure.unit == "0xRRGGBB";
}

bool is_free_text(const Field& field)
{
    return field.type == FieldType::name &&
           (field.measure.options == "tag" || field.measure.options == "text");
}

Name find_kind(const Rules& rules, std::string_view name)
{
    index_among(names_of_sort(rules, "kind"), "kind", name);
    return name_of(name);
}

const RecordType& find_component(const Registry& registry, std::string_view name)
{
    std::vector<std::string_view> names;
    for (const RecordType* type : registry.components()) names.push_back(type->name);
    return *registry.components()[index_among(names, "component", name)];
}

FieldRef find_field(const Registry& registry, std::string_view path)
{
    const std::size_t dot = path.find('.');
    const RecordType& component = find_component(registry, path.substr(0, dot));
    if (component.fields.empty()) throw BadInput(fmt::format("'{}' has no fields", component.name));
    if (dot == std::string_view::npos)
        throw BadInput(
            fmt::format("'{0}' needs a field, as in {0}.{1}", component.name, component.fields[0].name));
    std::vector<std::string_view> names;
    for (const Field& field : component.fields) names.push_back(field.name);
    return {&component, static_cast<int>(index_among(names, std::string(component.name) + " field",
                                                     path.substr(dot + 1)))};
}

std::string path_of(FieldRef field)
{
    return std::string(field.component->name) + "." + field->name;
}

Word to_word(const Rules& rules, FieldRef field, const Property& value)
{
    if (field->type == FieldType::name || field->type == FieldType::choice)
        return text_to_word(rules, field, value);
    if (field->type != FieldType::flag) return number_to_word(field, value);
    if (const bool* flag = std::get_if<bool>(&value)) return *flag ? 1 : 0;
    throw BadInput(fmt::format("{} must be true or false, not {}", path_of(field), literal(value)));
}

Property to_property(const Definitions& definitions, const Field& field, Word word)
{
    switch (field.type) {
    case FieldType::flag: return word != 0;
    case FieldType::name:
    case FieldType::choice: return value_text(definitions, field, word);
    case FieldType::integer:
    case FieldType::entity: return static_cast<std::int64_t>(to_number(field, word));
    case FieldType::real:
    case FieldType::duration: break;
    }
    // Through the float's shortest text, so that 0.4 reads 0.4 and not 0.4000000059604645.
    return parse_whole_text<double>(value_text(definitions, field, word)).value_or(0);
}

Property typed_value(std::string_view text)
{
    if (text == "true" || text == "false") return text == "true";
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front()) {
        return std::string(text.substr(1, text.size() - 2));
    }
    const std::string_view digits = text.starts_with('+') ? text.substr(1) : text;
    const auto whole = text.starts_with("0x") ? parse_whole_text<std::int64_t>(text.substr(2), 16)
                                              : parse_whole_text<std::int64_t>(digits);
    if (whole) return *whole;
    if (const auto real = parse_whole_text<double>(digits)) return *real;
    return std::string(text);
}

std::string literal(const Property& value)
{
    const auto as_json = std::visit([](const auto& held) { return nlohmann::json(held); }, value);
    return as_json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Name learn_name(Definitions& definitions, const std::string& text)
{
    const auto known = definitions.names.emplace(name_of(text), text).first;
    if (known->second != text)
        throw BadInput(fmt::format("the names '{}' and '{}' share an id; change one", text, known->second));
    return known->first;
}

} // namespace ember
