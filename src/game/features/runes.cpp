#include "game/features/runes.hpp"

#include "engine/registry.hpp"

#include <algorithm>

namespace ember {

Enchantment::Enchantment(const Kinds& kinds, const Mixins& runes)
{
    for (auto slot = runes.begin(); slot != runes.end(); ++slot) {
        if (std::find(runes.begin(), slot, *slot) != slot) continue;
        const auto rune = kinds.get<Rune>(*slot);
        power *= rune.power;
        delay *= rune.delay;
        lasting = greater(lasting, rune.lasting);
    }
}

void add_runes(Registry& registry)
{
    registry.add(record_type<Rune>());
    registry.add(record_type<Discovery>());
}

} // namespace ember
