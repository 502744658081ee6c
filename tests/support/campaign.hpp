#pragma once

#include "support/files.hpp"
#include "support/game.hpp"

namespace ember::test {

/// A mod whose campaign is four visits to the yard, in two regions. Its bunnies stand still and fall to one
/// fireball.
class SmallCampaign {
public:
    /// `waves` is the yard's file of them.
    explicit SmallCampaign(std::string_view waves = "[[wave]]\nfoes = { bunny = 2 }\n");

    Session begin(std::uint32_t seed = 0) const;

    Scratch mod;
    Recipe recipe;
};

/// Plays on until the condition holds, and fails the test if that takes over five minutes of game time.
Session play_until(Session session, const Pilot& pilot, const std::function<bool(const Session&)>& is_there);

/// The bot plays until runes are offered.
Session play_to_offer(Session session);

Session pick(Session session, int which, int slot = 0);

template <ComponentType Component>
Session with_field(Session session, Entity entity, std::string_view field, int value)
{
    const RecordType& type = record_type<Component>();
    return amend(std::move(session), SetField{entity, {&type, type.find(field)}, static_cast<Word>(value)});
}

} // namespace ember::test
