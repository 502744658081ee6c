#include "screens/lessons.hpp"

#include "game/journey.hpp"

namespace ember {
namespace {

struct Syllabus {
    std::string_view name;
    Ticks takes;
    bool (*is_practised)(const Session&, const Controls&);
    bool (*is_needed)(const Session&);
};

bool always(const Session&)
{
    return true;
}

bool has_an_echo(const Session& session)
{
    return session.rewinds > 0 && count_kind(*session.present, echo_kind) > 0;
}

bool has_been_hurt(const Session& session)
{
    return totals_of(session).hearts_lost > 0;
}

bool needs_dash(const Session& session)
{
    return has_been_hurt(session) || session.tick > 15 * ticks_per_second;
}

bool needs_rewind(const Session& session)
{
    return can_rewind(session) && single_of<Tally>(*session.present).foes > 0 &&
           (has_been_hurt(session) || session.tick > 30 * ticks_per_second);
}

bool has_two_wands(const Session& session)
{
    const Wands wands = wands_of(session, 1).value_or(Wands{});
    return wands.runes[wands.held == 1 ? 1 : 0] != Mixins{};
}

/// In the order of `Lesson`.
constexpr std::array<Syllabus, lesson_count> syllabus{{
    {"move", 40, [](const Session&, const Controls& controls) { return controls.move != Vec2{}; }, always},
    {"cast", 30, [](const Session&, const Controls& controls) { return bool{controls.fire}; }, always},
    {"dash", 1, [](const Session&, const Controls& controls) { return bool{controls.dash}; }, needs_dash},
    // A tap leaves hardly any echo, so it takes a real hold.
    {"rewind", 30, [](const Session& session, const Controls&) { return session.phase == Phase::rewinding; },
     needs_rewind},
    {"echo", 240, [](const Session& session, const Controls&) { return has_an_echo(session); }, has_an_echo},
    {"wand", 1,
     [](const Session& session, const Controls& controls) {
         return controls.wand != 0 && wands_of(session, 1).value_or(Wands{}).runes[1] != Mixins{};
     },
     has_two_wands},
}};

} // namespace

std::string_view lesson_name(Lesson lesson)
{
    return syllabus.at(static_cast<std::size_t>(lesson)).name;
}

std::vector<Lesson> practise(Practice& practice, const Session& session, const AllControls& controls)
{
    std::vector<Lesson> learnt;
    for (std::size_t index = 0; index < lesson_count; ++index) {
        const Syllabus& lesson = syllabus[index];
        if (practice[index] < lesson.takes && lesson.is_practised(session, controls[0]) &&
            ++practice[index] == lesson.takes)
            learnt.push_back(static_cast<Lesson>(index));
    }
    return learnt;
}

std::vector<Lesson> lessons_due(const Session& session, const Journal& journal)
{
    std::vector<Lesson> due;
    for (std::size_t index = 0; index < lesson_count && session.phase == Phase::playing; ++index) {
        const Syllabus& lesson = syllabus[index];
        if (due.size() < 2 && !journal.lessons.contains(std::string(lesson.name)) &&
            lesson.is_needed(session))
            due.push_back(static_cast<Lesson>(index));
    }
    return due;
}

} // namespace ember
