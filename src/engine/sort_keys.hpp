#pragma once

#include <cstdint>
#include <span>

namespace ember {

/// Sorts distinct keys. Callers put an index in the low bits, which makes every order total.
void sort_keys(std::span<std::uint64_t> keys);

} // namespace ember
