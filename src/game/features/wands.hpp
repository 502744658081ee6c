#pragma once

#include "game/features/player.hpp"
#include "game/features/shots.hpp"

namespace ember {

constexpr int wand_count = 2;
constexpr int slots_in_a_wand = std::tuple_size_v<Mixins>;

struct Wands {
    Name spell = Name::none;
    std::array<Mixins, wand_count> runes{};
    int held = 1;
    Ticks ready_in = 0;

    using Needs = Types<Intent, Heading, Position>;
    static constexpr auto describe()
    {
        return component(
            "wands", "Lets a player cast.",
            tuning<&Wands::spell>("spell", name_of_a("kind"), "The shot that both wands cast."),
            tuning<&Wands::runes>("rune", name_of_a("kind"),
                                  "Laid over the shot: 1 to 4 by the first wand, 5 to 8 by the second."),
            state<&Wands::held>("held", amount("", 1, wand_count), "The wand in hand."),
            state<&Wands::ready_in>("ready_in", seconds(0, 600), "Until it can cast again."));
    }

    const Mixins& runes_in_hand() const { return runes[within(held, 1, wand_count) - 1]; }
};

struct Casting {
    Ticks cooldown = 8;
    Name sound = Name::none;

    static constexpr auto describe()
    {
        return component(
            "casting", "What it takes to cast this kind.",
            tuning<&Casting::cooldown>("cooldown", seconds(0.01, 60), "The wait before the next cast."),
            tuning<&Casting::sound>("sound", name_of_a("sound"), "Heard when it is cast."));
    }
};

struct Cast {
    Entity by = Entity::none;
    Side side = Side::player;
    Name kind = Name::none;
    Mixins runes{};
    Vec2 at{};
    Vec2 aim{};

    static constexpr auto describe()
    {
        return event("cast", "Someone casts a shot.", detail_of<&Cast::by>("by"),
                     detail_of<&Cast::side>("side", sides), detail_of<&Cast::kind>("kind", name_of_a("kind")),
                     detail_of<&Cast::runes>("rune", name_of_a("kind")), detail_of<&Cast::at>("at"),
                     detail_of<&Cast::aim>("aim"));
    }
};

struct PickedUp {
    Entity to = Entity::none;
    Name spell = Name::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("picked_up", "A player took a new spell.", detail_of<&PickedUp::to>("to"),
                     detail_of<&PickedUp::spell>("spell", name_of_a("kind")), detail_of<&PickedUp::at>("at"));
    }
};

} // namespace ember
