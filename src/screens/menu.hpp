#pragma once

#include "screens/events.hpp"

namespace ember {

/// A column of choices.
struct Menu {
    std::vector<std::string> items;
    int top = 0; ///< On the canvas.
    int selected = 0;

    Rect box_of(int item) const;
};

/// Moves the selection by key or pointer, and returns the item that the event chooses, if any.
std::optional<int> operate(Menu& menu, const Event& event, std::optional<Vec2> pointer, Effects& effects);

inline bool contains(Rect box, Vec2 point)
{
    const Vec2 inside = point - Vec2(box.x, box.y);
    return inside.x >= 0 && inside.y >= 0 && inside.x < static_cast<float>(box.width) &&
           inside.y < static_cast<float>(box.height);
}

} // namespace ember
