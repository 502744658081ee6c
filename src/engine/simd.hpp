#pragma once

// Put before a loop whose iterations do not depend on one another.
#ifdef __clang__
#define EMBER_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define EMBER_INDEPENDENT _Pragma("GCC ivdep")
#endif

namespace ember {

namespace detail {

template <auto loop, class... Arguments>
[[gnu::flatten]] void baseline_copy(Arguments... arguments)
{
    loop(arguments...);
}

#ifdef __x86_64__
template <auto loop, class... Arguments>
[[gnu::flatten, gnu::target("avx2")]] void avx2_copy(Arguments... arguments)
{
    loop(arguments...);
}
#endif

} // namespace detail

/// `loop`, with all that it calls inlined, compiled for the widest vectors that this processor has. AVX2 does
/// not bring fused multiply-add with it, so every copy gives the same bits.
template <auto loop, class... Arguments>
auto vectorised() -> void (*)(Arguments...)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return detail::avx2_copy<loop, Arguments...>;
#endif
    return detail::baseline_copy<loop, Arguments...>;
}

template <auto loop, class... Arguments>
void run_vectorised(Arguments... arguments)
{
    vectorised<loop, Arguments...>()(arguments...);
}

} // namespace ember
