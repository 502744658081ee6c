#pragma once

#include "engine/definitions.hpp"
#include "game/features/label.hpp"
#include "game/features/shots.hpp"

#include <ranges>

namespace ember {

enum class RuneFamily : std::int32_t { motion, payload, time };

struct Rune {
    RuneFamily family = RuneFamily::motion;
    Name icon = Name::none;
    float power = 1;
    float delay = 1;
    float lasting = 1;

    using Needs = Types<Label>;
    static constexpr auto describe()
    {
        return component(
            "rune", "Makes this kind a rune: in a wand, it adds its other components to each shot.",
            tuning<&Rune::family>("family", one_of("motion payload time"), "Its place in the spellbook."),
            tuning<&Rune::icon>("icon", name_of_a("text"), "A tag of the `runes` sheet."),
            tuning<&Rune::power>("power", amount("", 0, 100), "Multiplies the shot's damage."),
            tuning<&Rune::delay>("delay", amount("", 0.1, 10), "Multiplies the wait between casts."),
            tuning<&Rune::lasting>("lasting", amount("", 1, 50),
                                   "Multiplies the shot's lifetime. Only the greatest in a wand counts."));
    }
};

struct Discovery {
    Mixins runes{};

    using Needs = Types<Label>;
    static constexpr auto describe()
    {
        return component("discovery", "Makes this kind a page of the spellbook.",
                         tuning<&Discovery::runes>("rune", name_of_a("kind"),
                                                   "One wand must hold all that are named, in any order."));
    }
};

struct Enchanted {
    Mixins runes{};

    static constexpr auto describe()
    {
        return component("enchanted", "A shot that was cast with runes.",
                         state<&Enchanted::runes>("rune", name_of_a("kind"), "Those of the wand."));
    }
};

/// What a wand's runes multiply a shot's numbers by, taken together. A rune counts once however often it is
/// there.
struct Enchantment {
    Enchantment(const Kinds& kinds, const Mixins& runes);

    float power = 1;
    float delay = 1;
    float lasting = 1;
};

/// How a shot looks or sounds: the component of the last rune that has one, or else its own.
template <ComponentType Look>
Look runed(const Kinds& kinds, const Mixins& runes, const Look& own)
{
    for (const Name slot : std::views::reverse(runes)) {
        const Row* rune = kinds.find(slot);
        if (rune != nullptr && rune->archetype->has<Look>()) return kinds.get<Look>(slot);
    }
    return own;
}

/// `whole` times `factor`, to the nearest and at most `most`.
inline int scaled(int whole, float factor, int most = most_health)
{
    return static_cast<int>(
        lesser(static_cast<double>(whole) * double{factor} + 0.5, static_cast<double>(most)));
}

} // namespace ember
