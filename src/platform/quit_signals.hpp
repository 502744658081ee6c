#pragma once

#include <functional>
#include <memory>

namespace ember {

/// While it lives, SIGINT and SIGTERM call a function on a thread of its own. SDL's handlers would only set a
/// flag, which a loop that is asleep does not see.
class QuitSignals {
public:
    explicit QuitSignals(std::function<void()> quit);
    ~QuitSignals();
    QuitSignals(const QuitSignals&) = delete;
    QuitSignals& operator=(const QuitSignals&) = delete;

private:
    struct Listener;
    std::unique_ptr<Listener> listener;
};

} // namespace ember
