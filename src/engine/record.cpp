#include "engine/record.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ember {

int RecordType::find(std::string_view field) const
{
    const auto found = std::ranges::find(fields, field, &Field::name);
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

std::vector<std::string_view> choices(const Field& field)
{
    std::vector<std::string_view> names;
    for (std::string_view rest = field.measure.options; !rest.empty();) {
        names.push_back(rest.substr(0, rest.find(' ')));
        rest.remove_prefix(std::min(rest.size(), names.back().size() + 1));
    }
    return names;
}

double to_number(const Field& field, Word word)
{
    switch (field.type) {
    case FieldType::real: return std::bit_cast<float>(word);
    case FieldType::duration: return static_cast<double>(std::bit_cast<Ticks>(word)) / ticks_per_second;
    case FieldType::entity:
    case FieldType::name: return word;
    default: return std::bit_cast<std::int32_t>(word);
    }
}

Word from_number(const Field& field, double number)
{
    if (field.type == FieldType::real) return std::bit_cast<Word>(static_cast<float>(number));
    return static_cast<Word>(
        std::llround(field.type == FieldType::duration ? number * ticks_per_second : number));
}

Limits::Limits(const Field& field) : is_real(field.type == FieldType::real)
{
    switch (field.type) {
    case FieldType::integer:
    case FieldType::real:
    case FieldType::duration:
        least = from_number(field, field.measure.least);
        most = from_number(field, field.measure.most);
        break;
    case FieldType::flag: most = 1; break;
    case FieldType::choice: most = static_cast<Word>(std::ranges::count(field.measure.options, ' ')); break;
    case FieldType::entity:
    case FieldType::name: least = std::bit_cast<Word>(INT32_MIN); most = INT32_MAX;
    }
}

} // namespace ember
