#pragma once

// The panels' look, and the small parts that they share.

#include "game/media/media.hpp"
#include "view/palette.hpp"

#include <imgui.h>

#include <string>

namespace ember {

/// From 0xAARRGGBB with straight alpha.
constexpr ImU32 gui_colour(Pixel pixel)
{
    return IM_COL32(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255, pixel >> 24);
}

/// Between the palette's darkest two: a well in a panel.
constexpr Pixel well_colour = 0xff271a33;
constexpr Pixel dim_colour = 0xff85819f;
constexpr Pixel error_colour = 0xfff58fa4;

/// Makes the game's font ImGui's, and returns the atlas's picture.
Image install_font(const Font& font);

void apply_theme(int scale);

/// A length of the layout, which is drawn up for a window of 1280 by 720.
inline float scaled(float length)
{
    return length * ImGui::GetIO().FontGlobalScale;
}

/// Opens a bare window at a fixed place. `ImGui::End` closes it.
void begin_panel(const char* name, ImVec2 at, ImVec2 size);

void put_text(std::string_view text, Pixel colour = colour::white);
void put_wrapped(std::string_view text, Pixel colour = colour::stone);
void put_heading(std::string_view text, Pixel colour = colour::gold);

/// Goes on along the same line, so that an item of this width ends at the right edge.
void align_right(float width);

bool tab_button(const char* label, bool is_chosen);
bool action_button(const char* label, bool is_enabled = true, bool stands_out = false);

enum class Icon { play, pause, step_back, step_on, start, end, why, plot, cross, up, down };
bool icon_button(const char* id, Icon icon, bool is_lit = false);

/// A one-line text field. True when Enter is pressed.
bool text_field(const char* id, const char* hint, std::string& text, float width);

} // namespace ember
