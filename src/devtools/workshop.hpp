#pragma once

#include "devtools/console.hpp"
#include "devtools/plot.hpp"
#include "devtools/what_if.hpp"
#include "devtools/why.hpp"

#include <mutex>

namespace ember {

/// The last frames' or ticks' milliseconds, oldest first.
struct RecentTimes {
    std::array<float, 180> ms{};

    void add(float latest) { *std::shift_left(ms.begin(), ms.end(), 1) = latest; }
};

/// What the panels know of the workshop: a value, made afresh after each event.
struct Report {
    struct Line {
        std::string text;
        enum class Sort { command, answer, error } sort = Sort::answer;
    };
    struct Curve {
        std::string path;
        std::vector<std::optional<float>> samples; ///< Evenly spread from `plot_first` to `plot_last`.
        std::optional<float> now;
    };

    bool has_run = false;
    bool is_held = false;
    bool is_viewing = false;
    bool can_undo = false;
    bool can_redo = false;
    float speed = 1;
    Ticks first = 0;
    Ticks last = 0;
    Ticks horizon = 0;
    std::vector<Ticks> edited_at;
    std::shared_ptr<const Rules> rules;
    Tweaks unsaved;

    Line message; ///< What came of the last errand that had anything to say.
    std::shared_ptr<const std::vector<Line>> transcript = std::make_shared<const std::vector<Line>>();
    std::optional<Cause> cause;

    std::shared_ptr<const Future> old_future;
    std::shared_ptr<const Future> new_future; ///< The same one while nothing has been changed.
    float foresight_ms = 0;

    std::vector<Curve> curves;
    Ticks plot_first = 0;
    Ticks plot_last = 0;
    bool is_plotting = false; ///< Some of the past is still to be worked out.

    RecentTimes updates;
    std::vector<std::pair<std::string_view, float>> system_ms; ///< In the scene's order.
    std::size_t history_bytes = 0;
};

/// The tools' half that lives on the fold's thread. The panels, on the main thread, post it errands and read
/// its reports.
class Workshop {
public:
    using Errand = std::function<void(Workshop&)>;

    /// `wake` must send the fold a `ToolsCalled`.
    Workshop(const Library& library, Recipe launched, const Machine& how, std::function<void()> wake);

    // For any thread.

    /// Good while the workshop lives. It goes outside the recorder's.
    AppFold::Middleware middleware();
    /// One with a `gesture` replaces the last that is waiting, if that has the same: a drag needs only its
    /// end.
    void post(Errand errand, int gesture = 0);
    std::shared_ptr<const Report> report() const;

    // For errands.

    void tell(std::string text) { draft.message = {std::move(text), Report::Line::Sort::answer}; }
    void run_command(const std::string& line);
    void ask_why(const std::string& path);
    void toggle_plot(const std::string& path);
    void time_systems();

    Workbench bench;
    Console console;
    bool is_watched = false; ///< The panels are open.
    Vec2 covered{};          ///< For the camera.
    bool wants_what_if = false;
    bool plots_all = false; ///< The whole session, and not the ten seconds round the shown tick.

private:
    void take(const Event& event);
    void run_errands();
    void follow_with_plots();
    void look_ahead();
    void draw_curves();
    void publish();

    Machine machine;
    std::function<void()> wake_fold;
    std::vector<Plot> plots;
    Snapshot old_future_from;
    Snapshot new_future_from;
    Report draft;

    mutable std::mutex lock;
    std::vector<std::pair<int, Errand>> errands;
    std::shared_ptr<const Report> published = std::make_shared<const Report>();
};

} // namespace ember
