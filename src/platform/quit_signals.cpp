#include "platform/quit_signals.hpp"

#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>

namespace ember {

struct QuitSignals::Listener {
    boost::asio::thread_pool thread{1};
    boost::asio::signal_set signals{thread, SIGINT, SIGTERM};
};

QuitSignals::QuitSignals(std::function<void()> quit) : listener(std::make_unique<Listener>())
{
    listener->signals.async_wait([on_signal = std::move(quit)](boost::system::error_code cancelled, int) {
        if (!cancelled) on_signal();
    });
}

QuitSignals::~QuitSignals()
{
    listener->thread.stop();
    listener->thread.join();
}

} // namespace ember
