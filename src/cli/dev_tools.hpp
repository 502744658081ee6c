#pragma once

#include "cli/setup.hpp"
#include "platform/window_loop.hpp"

namespace ember {

/// What `--dev` and the replay viewer add to a window.
struct DevTools {
    std::unique_ptr<Overlay> overlay;
    std::vector<AppFold::Middleware> middleware; ///< Goes outside the recorder's.
};

/// The references must outlive the tools.
DevTools open_dev_tools(const Options& options, const Library& library, Window& window, EventQueue& queue,
                        Machine& machine);

} // namespace ember
