#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace ember {

/// A lazy sequence, written as a coroutine that uses `co_yield`. Nothing runs until a value is pulled.
template <class Value>
class Stream {
public:
    struct promise_type { // NOLINT(readability-identifier-naming): the language chooses this name
        const Value* current = nullptr;

        Stream get_return_object()
        {
            return Stream(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(const Value& value) noexcept
        {
            current = &value;
            return {};
        }
        void return_void() noexcept {}
        void unhandled_exception() { throw; }
    };

    Stream(Stream&& other) noexcept : coroutine(std::exchange(other.coroutine, nullptr)) {}
    Stream& operator=(Stream&&) = delete;
    ~Stream()
    {
        if (coroutine) coroutine.destroy();
    }

    /// The next value, good until the next call, or null at the end.
    const Value* pull()
    {
        if (!coroutine.done()) coroutine.resume();
        return coroutine.done() ? nullptr : coroutine.promise().current;
    }

private:
    explicit Stream(std::coroutine_handle<promise_type> handle) : coroutine(handle) {}

    std::coroutine_handle<promise_type> coroutine;
};

} // namespace ember
