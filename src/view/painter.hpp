#pragma once

#include "screens/app.hpp"
#include "view/atlas.hpp"
#include "view/map_pages.hpp"

namespace ember {

/// Turns apps into pictures of `canvas_size`, keeping what is slow to make between them.
class Painter {
public:
    /// A live painter spreads slow work over several frames.
    explicit Painter(bool is_live = false) : live(is_live) {}

    /// `since_tick` is the part of a tick that has passed since the app's last. Good until the next call.
    const Image& paint(const App& app, float since_tick = 1);

private:
    void paint_world();

    bool live;
    std::optional<Atlas> atlas;
    MapPages pages;
    DrawList list;
    Image canvas{canvas_size.x, canvas_size.y};
};

} // namespace ember
