#pragma once

#include "screens/app.hpp"
#include "view/pen.hpp"

namespace ember {

// What each screen adds over the world and the HUD.
void view_screen(const Title& title, const App& app, const Pen& pen);
void view_screen(const Play& play, const App& app, const Pen& pen);
void view_screen(const Pause& pause, const App& app, const Pen& pen);
void view_screen(const LastMoments& moments, const App& app, const Pen& pen);
void view_screen(const Ended& ended, const App& app, const Pen& pen);
void view_screen(const Viewer& viewer, const App& app, const Pen& pen);

void view_menu(const Menu& menu, const Pen& pen);

/// Dims what is behind, and opens a panel with a heading.
void view_dialog(Rect box, std::string_view heading, Pixel colour, const Pen& pen);

} // namespace ember
