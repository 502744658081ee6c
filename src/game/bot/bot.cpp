#include "game/bot/bot.hpp"

#include "game/bot/fighter.hpp"
#include "game/bot/rewinder.hpp"
#include "game/bot/rune_choice.hpp"

namespace ember {
namespace {

class Bot {
public:
    explicit Bot(Skill level) : skill(level), fighters{Fighter(level, 1), Fighter(level, 2)} {}

    AllControls operator()(const Session& session)
    {
        AllControls all{};
        all[1].joined = session.rules->plan.players > 1;
        if (session.phase == Phase::picking) {
            const RuneChoice choice = choose_rune(session);
            all[0].pick = choice.pick;
            all[0].slot = choice.slot;
            return all;
        }
        all[0].rewind = skill.rewinds && rewinder.holds(session, fighters[0].firing_for(), skill.reaction);
        if (all[0].rewind || session.phase == Phase::offering) return all;
        for (int seat = 0; seat < session.rules->plan.players; ++seat)
            all[seat] = fighters[seat].act(session);
        return all;
    }

private:
    Skill skill;
    std::array<Fighter, most_players> fighters;
    Rewinder rewinder;
};

} // namespace

std::optional<Skill> find_skill(std::string_view name)
{
    const auto* found = std::ranges::find(skills, name == "normal" ? "bot" : name, &Skill::name);
    return found == skills.end() ? std::nullopt : std::optional(*found);
}

Pilot bot_pilot(Skill skill)
{
    return Bot(skill);
}

} // namespace ember
