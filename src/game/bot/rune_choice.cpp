#include "game/bot/rune_choice.hpp"

#include "engine/random.hpp"
#include "game/journey.hpp"
#include "game/preview.hpp"

namespace ember {
namespace {

/// Each run's bot has its favourites, so that runs end with different wands.
float liking_for(const Mixins& runes, std::uint32_t seed)
{
    float liking = 1;
    for (const Name rune : runes) liking *= Dice({0, seed}, Entity::none, rune).between(0.55F, 1.45F);
    return liking;
}

float appeal_of(const Session& session, const Mixins& runes)
{
    constexpr int tireless = 100'000;
    Session practice = preview_session(session.rules, runes, tireless);
    while (practice.tick < 2 * ticks_per_second)
        practice = advance(std::move(practice), {Controls{.aim = {1, 0}, .fire = true}});
    return static_cast<float>(practice.fights.back().damage) * liking_for(runes, session.world->clock.seed);
}

} // namespace

RuneChoice choose_rune(const Session& session)
{
    const Mixins held = wands_of(session, session.journey.picker).value_or(Wands{}).runes[0];
    const auto filled = static_cast<int>(std::ranges::find(held, Name::none) - held.begin());
    const bool is_full = filled == slots_in_a_wand;
    RuneChoice best{1, is_full ? slots_in_a_wand + 1 + session.journey.picks_made % slots_in_a_wand : 0};
    float most = is_full ? appeal_of(session, held) : -1;
    for (int pick = 1; pick <= runes_offered; ++pick) {
        for (int slot = is_full ? 1 : filled + 1; slot <= lesser(filled + 1, slots_in_a_wand); ++slot) {
            const float appeal = appeal_of(session, runes_if_picked(session, pick, slot));
            if (appeal <= most) continue;
            most = appeal;
            best = {pick, slot};
        }
    }
    return best;
}

} // namespace ember
