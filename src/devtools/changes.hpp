#pragma once

// The console's commands that change the game, which scenarios may hold too. None of them touches a file.

#include "devtools/tweaks.hpp"
#include "game/session.hpp"

namespace ember {

using Words = std::vector<std::string>;
using Change = std::variant<Edit, Tweak>;

/// Split at spaces, except within quotation marks, which stay.
Words words_of(std::string_view line);

struct ChangeCommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    Change (*read)(const World& world, const Rules& rules, const Words& words);
};

std::span<const ChangeCommand> change_commands();

/// Throws BadInput unless there are as many words as `arguments` shows, those in brackets being optional.
void expect_arguments(const Words& words, std::string_view arguments);

/// `#12`. Throws BadInput unless the world has that entity.
Row entity_named(const World& world, std::string_view word);

/// What one of the commands asks for, as the session would take it. Throws BadInput.
Amendment amendment_from(const Session& session, std::string_view line);

std::string entity_text(Entity entity);

} // namespace ember
