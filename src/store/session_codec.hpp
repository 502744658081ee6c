#pragma once

#include "game/session.hpp"
#include "store/document.hpp"

namespace ember {

/// Rules are stored once, and referred to by number.
using NumberRules = std::function<int(const std::shared_ptr<const Rules>&)>;
using RulesByNumber = std::vector<std::shared_ptr<const Rules>>;

Json save_amendment(Document& document, const Amendment& amendment, const NumberRules& number);

/// Null for an edit of something that no longer exists.
std::optional<Amendment> load_amendment(const Document& document, const Json& saved,
                                        const RulesByNumber& rules);

/// The session's fields, its present world, the oldest world that it can reach, and the inputs between.
Json save_session(Document& document, const Session& session, const NumberRules& number);

/// Under other rules the inputs would not lead to the present, so the past is left empty.
Session load_session(const Document& document, const Json& saved, const RulesByNumber& rules,
                     bool same_rules);

/// The world as it comes back from being stored.
World saved_and_loaded(const World& world);

} // namespace ember
