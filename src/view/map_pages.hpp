#pragma once

#include "view/draw_list.hpp"

#include <map>

namespace ember {

/// A map at a smaller scale, painted a page at a time and kept.
class MapPages {
public:
    /// Makes at most `allowance` missing pages, so that pulling the camera back never stalls a frame.
    void paint(Image& canvas, const DrawList& list, int allowance);

private:
    std::shared_ptr<const TileMap> map;
    int zoom = 0;
    std::map<std::pair<int, int>, Image> pages;
};

} // namespace ember
