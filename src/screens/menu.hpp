#pragma once

#include "screens/events.hpp"

namespace ember {

/// What a button means in every menu. It cannot be rebound, so no binding can lock the player out.
enum class Nav { none, up, down, left, right, accept, back, erase };

Nav nav_of(const Event& event);

/// Boxes to choose among, laid out in any way: directions go to the nearest box that way.
struct Menu {
    struct Item {
        std::string label;
        Rect box;
        std::string help{};
    };

    std::vector<Item> items;
    int selected = 0;
};

constexpr int menu_row = 16;

/// The box of an item in a column, by the middle of the column's top edge.
constexpr Rect row_box(glm::ivec2 top, int row, int width = 132)
{
    return {top.x - width / 2, top.y + row * menu_row, width, menu_row};
}

/// Moves the selection by button or pointer, and returns the item that the event chooses, if any.
std::optional<int> operate(Menu& menu, const Event& event, std::optional<Vec2> pointer, Effects& effects);

/// Whether the event asks to leave a menu. It sounds so if it does.
bool goes_back(const Event& event, Effects& effects);

inline bool contains(Rect box, Vec2 point)
{
    const Vec2 inside = point - Vec2(box.x, box.y);
    return inside.x >= 0 && inside.y >= 0 && inside.x < static_cast<float>(box.width) &&
           inside.y < static_cast<float>(box.height);
}

} // namespace ember
