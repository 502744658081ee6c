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
void view_screen(const SavedRuns& runs, const App& app, const Pen& pen);
void view_screen(const NewCampaign& campaign, const App& app, const Pen& pen);
void view_screen(const Joining& joining, const App& app, const Pen& pen);
void view_screen(const Picking& picking, const App& app, const Pen& pen);
void view_screen(const Epilogue& epilogue, const App& app, const Pen& pen);
void view_screen(const OptionsPage& page, const App& app, const Pen& pen);
void view_screen(const Rebinding& rebinding, const App& app, const Pen& pen);
void view_screen(const Spellbook& book, const App& app, const Pen& pen);
void view_screen(const Scores& scores, const App& app, const Pen& pen);
void view_screen(const Viewer& viewer, const App& app, const Pen& pen);

} // namespace ember
