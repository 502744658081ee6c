#include "engine/background.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <atomic>

namespace ember {

struct Background::Thread {
    std::atomic<int> unfinished = 0;
    boost::asio::thread_pool pool{1};
};

Background::Background() : thread(std::make_unique<Thread>()) {}

Background::~Background()
{
    thread->pool.join();
}

void Background::post(std::function<void()> job)
{
    ++thread->unfinished;
    boost::asio::post(thread->pool, [unfinished = &thread->unfinished, work = std::move(job)] {
        work();
        --*unfinished;
        unfinished->notify_all();
    });
}

void Background::catch_up(int waiting)
{
    for (int seen = thread->unfinished; seen > waiting; seen = thread->unfinished)
        thread->unfinished.wait(seen);
}

} // namespace ember
