#pragma once

// The game teaches by play: each control is hinted at when it is first needed, until it has been used.

#include "game/session.hpp"
#include "screens/profile.hpp"

namespace ember {

enum class Lesson { move, cast, dash, rewind, echo, wand };
constexpr std::size_t lesson_count = 6;

std::string_view lesson_name(Lesson lesson);

/// For how many ticks of this run each has been put into practice.
using Practice = std::array<Ticks, lesson_count>;

/// Counts the tick just played, and returns the lessons that it completed.
std::vector<Lesson> practise(Practice& practice, const Session& session, const AllControls& controls);

/// The lessons to show now, at most two.
std::vector<Lesson> lessons_due(const Session& session, const Journal& journal);

} // namespace ember
