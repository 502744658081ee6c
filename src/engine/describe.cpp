#include "engine/describe.hpp"

#include <stdexcept>

namespace ember::detail {
namespace {

std::string element_name(const Member& member, std::size_t element)
{
    std::string name(member.name);
    if (member.words == 1) return name;
    if (!name.empty()) name += '_';
    return name + (member.is_vector ? std::string(1, "xy"[element]) : std::to_string(element + 1));
}

} // namespace

RecordType make_record_type(Category category, std::string_view name, std::string_view help,
                            std::span<const Member> members, const void* defaults, std::size_t bytes)
{
    RecordType type{category, name, name_of(name), help, {}, {}, {}, nullptr};
    type.defaults.resize(bytes / sizeof(Word));
    if (bytes > 0) std::memcpy(type.defaults.data(), defaults, bytes);
    for (const Member& member : members) {
        if (member.offset() != type.fields.size() * sizeof(Word)) {
            throw std::logic_error(std::string(name) + ": describe() must list the members in their order");
        }
        for (std::size_t element = 0; element < member.words; ++element) {
            const bool is_duration = member.type == FieldType::integer && member.measure.unit == "s";
            type.fields.push_back({element_name(member, element), member.help,
                                   is_duration ? FieldType::duration : member.type, member.role,
                                   member.measure});
        }
    }
    return type;
}

} // namespace ember::detail
