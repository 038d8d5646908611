#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace coil {

/// Runs `produce(0)` to `produce(count - 1)` on several threads, and hands each result to `consume`, one at a
/// time and in order. If one throws, the results before it are still consumed, and then the exception is
/// passed on.
template <class Produce, class Consume>
void produceInOrder(int count, int threads, Produce produce, Consume consume) {
    std::mutex mutex;
    std::map<int, decltype(produce(0))> waiting;
    std::map<int, std::exception_ptr> failures;
    int started = 0;
    int consumed = 0;

    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (started < count && failures.empty()) {
            const int index = started++;
            lock.unlock();
            try {
                auto result = produce(index);
                lock.lock();
                waiting.emplace(index, std::move(result));
                for (; waiting.contains(consumed); ++consumed)
                    consume(waiting.extract(consumed).mapped());
            } catch (...) {
                if (!lock)
                    lock.lock();
                failures[index] = std::current_exception();
            }
        }
    };

    std::vector<std::jthread> others(std::max(std::min(count, threads) - 1, 0));
    for (std::jthread& thread : others)
        thread = std::jthread(work);
    work();
    others.clear();
    if (!failures.empty())
        std::rethrow_exception(failures.begin()->second);
}

} // namespace coil
