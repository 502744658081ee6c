#pragma once

#include "devtools/history.hpp"
#include "devtools/undo.hpp"
#include "game/script.hpp"
#include "screens/app.hpp"

namespace ember {

/// Stands round the fold's update, keeps all that has happened, and lets a designer move through it and
/// change it. Ticks and edits go in as ordinary events, so a recorder inside sees them as it sees any others.
/// Whatever it cannot do throws BadInput.
class Workbench {
public:
    Workbench(AppFold::Update update, Machine how) : inner(std::move(update)), machine(std::move(how)) {}

    void stand_round(AppFold::Update update) { inner = std::move(update); }

    /// The fold's own step. An event that comes while time is held or replayed is taken accordingly.
    void take(const Event& event);

    /// Starts a history for an app that was set up elsewhere, unless it has one.
    void adopt();

    bool has_run() const { return past && app.session; }
    const Session& session() const;
    const History& history() const { return *past; }

    // Time.
    bool is_held() const;
    void hold(bool held);
    float speed() const;
    void set_speed(float times);
    /// Forward under the controls that were given then; where there were none, the pilot's or the player's.
    void step(Ticks ticks);
    void go_to(Ticks tick);
    /// Makes the shown tick the latest, keeping the newest definitions and the controls that followed.
    void branch();
    /// Hands the controls back to the player, from the shown tick on.
    void play_on();
    bool is_viewing() const { return viewer() != nullptr; }

    // Changes. Those in a row with the same `gesture`, other than 0, are undone together.
    void edit(const Edit& change, int gesture = 0);
    void tweak(const Tweak& change, int gesture = 0);
    void undo() { take_back(done, undone, "undo"); }
    void redo() { take_back(undone, done, "redo"); }
    bool can_undo() const { return !done.empty(); }
    bool can_redo() const { return !undone.empty(); }

    /// The newest definitions, whichever tick is shown.
    const std::shared_ptr<const Rules>& rules() const { return is_viewing() ? session().rules : newest; }
    const Tweaks& unsaved() const { return tweaks; }
    /// The tweaks are now in the files.
    void mark_saved();

    /// The session as the shown tick was reached, before the changes made since: the other side of "what if".
    const Session& unchanged() const { return before_changes ? *before_changes : session(); }

    /// The earliest tick that has been changed or given up since the last call, if any has.
    std::optional<Ticks> take_earliest_change() { return std::exchange(earliest_change, std::nullopt); }

    App app;
    Effects effects; ///< For the shell, which takes them away.
    Pilot pilot;     ///< Plays the ticks of `step` that nobody has played before, if set.

private:
    struct Done {
        Ticks tick = 0;
        int gesture = 0;
        Memento memento;
    };

    Viewer* viewer() { return app.screens.empty() ? nullptr : std::get_if<Viewer>(&app.screens.back()); }
    const Viewer* viewer() const { return const_cast<Workbench*>(this)->viewer(); }
    void send(const Event& event);
    void begin(History fresh);
    void take_tick(const Tick& tick);
    void step_once();
    void show(Ticks tick);
    void change(const Amendment& amendment);
    void use_tweaks(Tweaks wanted);
    void reload(const std::shared_ptr<const Rules>& fresh);
    void remember(Memento memento, int gesture);
    void take_back(std::vector<Done>& from, std::vector<Done>& to, const char* verb);

    AppFold::Update inner;
    Machine machine;
    std::optional<History> past;
    std::shared_ptr<const Recording> viewed;
    std::optional<Session> before_changes;
    std::optional<Ticks> earliest_change;
    bool held = false;
    float pace = 1;

    std::shared_ptr<const Rules> loaded; ///< As the files have them.
    std::shared_ptr<const Rules> newest;
    Tweaks tweaks;
    std::vector<Done> done;
    std::vector<Done> undone;
};

} // namespace ember
