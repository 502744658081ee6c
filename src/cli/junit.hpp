#pragma once

#include "content/files.hpp"

#include <span>
#include <vector>

namespace ember {

struct TestResult {
    Path file;
    std::vector<std::string> errors;   ///< The scenario could not be run.
    std::vector<std::string> failures; ///< It ran, and an expectation did not hold.
    double seconds = 0;
};

std::string junit_report(std::span<const TestResult> results);

} // namespace ember
