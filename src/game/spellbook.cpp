#include "game/spellbook.hpp"

#include <algorithm>

namespace ember {
namespace {

template <ComponentType Component>
std::vector<Name> kinds_that_have(const Definitions& definitions)
{
    std::vector<Name> found;
    for (const auto& [kind, prototype] : definitions.kinds.prototypes) {
        if (prototype.archetype->template has<Component>()) found.push_back(kind);
    }
    std::ranges::stable_sort(found, {}, [&](Name kind) { return definitions.text_of(kind); });
    return found;
}

} // namespace

std::vector<Name> all_runes(const Definitions& definitions)
{
    return kinds_that_have<Rune>(definitions);
}

std::vector<Name> all_discoveries(const Definitions& definitions)
{
    return kinds_that_have<Discovery>(definitions);
}

std::vector<Name> discoveries_in(const Definitions& definitions, const Mixins& wand)
{
    const auto is_missing = [&](Name rune) {
        return rune != Name::none && std::ranges::find(wand, rune) == wand.end();
    };
    std::vector<Name> held = all_discoveries(definitions);
    std::erase_if(held, [&](Name discovery) {
        return std::ranges::any_of(definitions.kinds.get<Discovery>(discovery).runes, is_missing);
    });
    return held;
}

std::string_view title_of(const Definitions& definitions, Name kind)
{
    const Name title = definitions.kinds.get<Label>(kind).title;
    return definitions.text_of(title != Name::none ? title : kind);
}

std::string_view help_of(const Definitions& definitions, Name kind)
{
    return definitions.text_of(definitions.kinds.get<Label>(kind).help);
}

} // namespace ember
