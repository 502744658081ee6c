#pragma once

#include "game/session.hpp"

namespace ember {

/// The session's present world as JSON: its entities by id, one a line, with a key for each component.
std::string dump_text(const Session& session);

} // namespace ember
