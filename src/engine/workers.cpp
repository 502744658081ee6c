#include "engine/workers.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <atomic>
#include <mutex>

namespace ember {
namespace {

/// Outlives the call, because a helper may wake only after all is done.
struct Job {
    Job(std::size_t tasks, const std::function<void(std::size_t)>& work) : count(tasks), task(&work) {}

    std::size_t count;
    const std::function<void(std::size_t)>* task;
    std::atomic<std::size_t> claimed = 0;
    std::atomic<std::uint32_t> finished = 0;
    std::once_flag failed;
    std::exception_ptr failure;

    void work()
    {
        for (std::size_t index = claimed++; index < count; index = claimed++) {
            try {
                (*task)(index);
            } catch (...) {
                std::call_once(failed, [&] { failure = std::current_exception(); });
            }
            if (++finished == count) finished.notify_one();
        }
    }
};

} // namespace

struct Workers::Pool : boost::asio::thread_pool {
    using thread_pool::thread_pool;
};

Workers::Workers(int threads)
    : helpers(threads - 1), pool(helpers > 0 ? std::make_unique<Pool>(helpers) : nullptr)
{
}

Workers::~Workers() = default;

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& task)
{
    const auto job = std::make_shared<Job>(count, task);
    for (std::size_t helper = 1; helper < count && helper <= static_cast<std::size_t>(helpers); ++helper) {
        boost::asio::post(pool->get_executor(), [job] { job->work(); });
    }
    job->work();
    // The last task is usually nearly done, and waking from a sleep takes longer than it has left.
    constexpr int patience = 200'000;
    for (int looks = 0; looks < patience && job->finished.load(std::memory_order_relaxed) != count;) ++looks;
    for (std::uint32_t seen = job->finished; seen != count; seen = job->finished) job->finished.wait(seen);
    if (job->failure) std::rethrow_exception(std::exchange(job->failure, nullptr));
}

} // namespace ember
