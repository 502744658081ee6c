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

#if defined(__x86_64__) && defined(__OPTIMIZE__)
template <auto loop, class... Arguments>
[[gnu::flatten, gnu::target("avx2")]] void avx2_copy(Arguments... arguments)
{
    loop(arguments...);
}

#ifdef __clang__
#define EMBER_AVX512 gnu::target("avx512f,avx512vl,avx512dq,avx512bw"), clang::min_vector_width(512)
#else
#define EMBER_AVX512 gnu::target("avx512f,avx512vl,avx512dq,avx512bw,prefer-vector-width=512")
#endif

template <auto loop, class... Arguments>
[[gnu::flatten, EMBER_AVX512]] void avx512_copy(Arguments... arguments)
{
    loop(arguments...);
}
#endif

} // namespace detail

/// `loop`, with all that it calls inlined, compiled for the widest vectors that this processor has. The build
/// forbids fused multiply-add, so every copy gives the same bits.
template <auto loop, class... Arguments>
auto vectorised() -> void (*)(Arguments...)
{
#if defined(__x86_64__) && defined(__OPTIMIZE__)
    // VBMI2 marks the processors that do not slow their clock for AVX-512.
    if (__builtin_cpu_supports("avx512vbmi2")) return detail::avx512_copy<loop, Arguments...>;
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
