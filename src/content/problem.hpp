#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace ember {

/// Something wrong with a user's file or argument.
struct Problem {
    std::string file;
    int line = 0; ///< From 1; 0 where the problem belongs to no line.
    std::string message;

    /// `file:line: message`, on one line.
    std::string text() const;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Thrown when a problem leaves nothing usable to go on with.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(Problem cause) : std::runtime_error(cause.text()), problem(std::move(cause)) {}
    explicit BadInput(std::string message) : BadInput(Problem{{}, 0, std::move(message)}) {}

    Problem problem;
};

} // namespace ember
