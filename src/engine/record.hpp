#pragma once

#include "engine/basics.hpp"

#include <bit>
#include <span>
#include <string>
#include <vector>

namespace ember {

enum class FieldType { integer, real, duration, flag, entity, name, choice };

/// A reload changes tuning and leaves state alone.
enum class Role { tuning, state };

/// Components belong to entities, singles to the world, and events to one tick.
enum class Category { component, single, event };

/// What a field's value means and may be, in the units of files.
struct Measure {
    std::string_view unit;
    double least = -1e9;
    double most = 1e9;
    std::string_view options; ///< A choice's names, separated by spaces, or what a name refers to.
};

struct Field {
    std::string name;
    std::string_view help;
    FieldType type = FieldType::integer;
    Role role = Role::state;
    Measure measure;
};

/// A described struct, as code that knows no particular struct sees it. Field N is word N.
struct RecordType {
    Category category = Category::component;
    std::string_view name;
    Name id = Name::none;
    std::string_view help;
    std::vector<Field> fields;
    std::vector<Word> defaults;
    std::vector<const RecordType*> needs; ///< Components that come with this one.
    void (*settle)(Word*) = nullptr;      ///< Restores what must hold between fields after an outside change.

    int words() const { return static_cast<int>(defaults.size()); }
    std::size_t bytes() const { return defaults.size() * sizeof(Word); }

    /// The field's number, or -1.
    int find(std::string_view field) const;
};

/// The names that a choice field offers, in the order of their values.
std::vector<std::string_view> choices(const Field& field);

/// A numeric field's value in the units of files: a duration in seconds.
double to_number(const Field& field, Word word);
Word from_number(const Field& field, double number);

/// A field's range, for testing stored values quickly.
class Limits {
public:
    explicit Limits(const Field& field);

    bool allow(Word word) const { return is_real ? is_between<float>(word) : is_between<std::int32_t>(word); }

private:
    template <class Number>
    bool is_between(Word word) const
    {
        const auto value = std::bit_cast<Number>(word);
        return value >= std::bit_cast<Number>(least) && value <= std::bit_cast<Number>(most);
    }

    // As stored, not as doubles: g++ 12's vectoriser drops the rounding from a pair of casts to float and
    // back.
    bool is_real;
    Word least = 0;
    Word most = 0;
};

} // namespace ember
