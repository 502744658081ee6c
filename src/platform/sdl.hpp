#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace ember {

template <auto destroy>
struct Destroy {
    void operator()(auto* handle) const { destroy(handle); }
};

/// Owns something of SDL's.
template <class Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroy<destroy>>;

inline std::runtime_error sdl_failure(const std::string& what)
{
    return std::runtime_error(what + ": " + SDL_GetError());
}

/// Keeps some of SDL's subsystems running, if they start.
class Subsystem {
public:
    explicit Subsystem(Uint32 which) : flags(SDL_InitSubSystem(which) == 0 ? which : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return flags != 0; }

private:
    Uint32 flags;
};

} // namespace ember
