#include "game/rules.hpp"

#include "game/features/outcome.hpp"

#include <algorithm>

namespace ember {

const Level& level_of(const World& world)
{
    const auto& levels = rules_of(world).levels;
    return *levels[lesser<std::size_t>(single_of<Tally>(world).level, levels.size() - 1)];
}

void set_kind_field(Rules& rules, Name kind, FieldRef field, Word value)
{
    const auto owns = [&](const Ancestry& line) {
        return std::ranges::find(line.own, field) != line.own.end();
    };
    if (!owns(rules.ancestry[kind])) rules.ancestry[kind].own.push_back(field);
    const bool is_new = !rules.kinds.prototypes.at(kind).has(*field.component);
    for (std::vector<Name> waiting{kind}; !waiting.empty();) {
        const Name next = waiting.back();
        waiting.pop_back();
        Row& prototype = rules.kinds.prototypes.at(next);
        if (!is_new && !prototype.has(*field.component)) continue; // it chose to do without
        add_component(*rules.registry, prototype, *field.component);
        prototype.find(field.component->id)[field.field] = value;
        for (const auto& [child, line] : rules.ancestry) {
            if (line.parent == next && !owns(line)) waiting.push_back(child);
        }
    }
}

} // namespace ember
