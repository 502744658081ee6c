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

Limits::Limits(const Field& field)
    : is_real(field.type == FieldType::real), least(field.measure.least), most(field.measure.most)
{
    switch (field.type) {
    case FieldType::integer: break;
    case FieldType::real:
    case FieldType::duration:
        // As the ends of the range come out when they are stored.
        least = to_number(field, from_number(field, least));
        most = to_number(field, from_number(field, most));
        if (is_real) break;
        least = std::round(least * ticks_per_second);
        most = std::round(most * ticks_per_second);
        break;
    case FieldType::flag:
    case FieldType::choice:
        least = 0;
        most = field.type == FieldType::flag
                   ? 1
                   : static_cast<double>(std::ranges::count(field.measure.options, ' '));
        break;
    case FieldType::entity:
    case FieldType::name: least = INT32_MIN; most = INT32_MAX;
    }
}

} // namespace ember
