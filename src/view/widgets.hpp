#pragma once

// The parts that screens are made of.

#include "game/media/rect.hpp"
#include "screens/app.hpp"
#include "screens/prompts.hpp"
#include "view/pen.hpp"
#include "view/pixel.hpp"

namespace ember {

/// Dims what is behind, and opens a panel with a heading.
void view_dialog(Rect box, std::string_view heading, Pixel colour, const Pen& pen);

/// The box of a selected item. It differs from the others by its frame, and not by colour alone.
void view_selection(Rect box, const Pen& pen);

/// The items from `first` on, as centred labels.
void view_menu(const Menu& menu, const Pen& pen, int first = 0);

/// The selected item's help, centred.
void view_help(const Menu& menu, int y, const Pen& pen);

/// A label at the left of a line, and its value at the right.
void view_pair(Rect line, std::string_view label, std::string_view value, const Pen& pen);

/// A button, and what it does.
struct Prompt {
    std::string button;
    std::string meaning;
};

inline Prompt rewind_prompt(const Grip& grip)
{
    return {prompt_for(grip, Action::rewind), grip.settings.toggle_rewind != 0 ? "Rewind" : "Hold to rewind"};
}

/// A button's name on a key cap, by its top left. Returns its width.
int view_key(std::string_view label, glm::ivec2 at, const Pen& pen);

/// A line of them, centred under `top` as far as the canvas allows.
void view_prompts(std::span<const Prompt> prompts, glm::ivec2 top, const Pen& pen, int scale = 1);

/// A rune's icon, or an empty socket, by its centre.
void view_rune(const Rules& rules, Name rune, glm::ivec2 at, const Pen& pen, int scale = 1);

/// A wand and its runes in a line, by the middle of its left end.
void view_wand(const Rules& rules, const Mixins& runes, int wand, glm::ivec2 at, const Pen& pen);
constexpr int wand_width = 90;

/// By its top left.
void view_preview(const Preview& preview, glm::ivec2 at, const Pen& pen);

} // namespace ember
