#pragma once

// Between fields and the names and values that users write. Each function throws BadInput, with no file, for
// what it cannot accept.

#include "content/problem.hpp"
#include "game/recipe.hpp"
#include "game/rules.hpp"

namespace ember {

/// The names that a field which refers to `sort` may hold.
std::vector<std::string_view> names_of_sort(const Rules& rules, std::string_view sort);

bool is_colour(const Field& field);

/// A tag or a text names no file, so writing one in a kind is what makes it known.
bool is_free_text(const Field& field);

Name find_kind(const Rules& rules, std::string_view name);
const RecordType& find_component(const Registry& registry, std::string_view name);

/// By `component.field`.
FieldRef find_field(const Registry& registry, std::string_view path);

std::string path_of(FieldRef field);

/// Checks the type and the range. `50` and `50.0` are alike.
Word to_word(const Rules& rules, FieldRef field, const Property& value);

Property to_property(const Definitions& definitions, const Field& field, Word word);

/// What was typed with no quotes needed: `true`, `30`, `0.5`, and anything else as text.
Property typed_value(std::string_view text);

/// As JSON and TOML would both write it.
std::string literal(const Property& value);

/// Notes a name's text, and refuses two names that would share an id.
Name learn_name(Definitions& definitions, const std::string& text);

/// Runs `work`, and notes what it throws as a problem at `origin`, unless that names its own file.
template <class Work>
void attempt(const Origin& origin, Problems& problems, Work work)
{
    try {
        work();
    } catch (const BadInput& error) {
        problems.push_back(error.problem.file.empty()
                               ? Problem{origin.file, origin.line, error.problem.message}
                               : error.problem);
    }
}

} // namespace ember
