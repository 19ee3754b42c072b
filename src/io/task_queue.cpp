#include "tankcity/io/task_queue.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"

#include <algorithm>

namespace tankcity::io {

BackgroundTaskQueue::BackgroundTaskQueue() {
    for (Lane& lane : lanes_.values)
        lane.worker =
            std::jthread{[this, &lane](const std::stop_token& stopToken) { runWorker(stopToken, lane); }};
}

BackgroundTaskQueue::~BackgroundTaskQueue() {
    waitUntilIdle();
    for (const StorageError& error : errors_)
        for (const std::string_view part :
             std::initializer_list<std::string_view>{error.heading, ": ", error.text, "\n"})
            writeError(part);
}

void BackgroundTaskQueue::enqueue(Task task) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(failedTasks_, [&](const FailedTask& failed) { return failed.task.key == task.key; });
    std::deque<Task>& waitingTasks = lanes_[task.lane].waitingTasks;
    if (const auto replaced = std::ranges::find(waitingTasks, task.key, &Task::key);
        replaced != waitingTasks.end())
        *replaced = std::move(task);
    else
        waitingTasks.push_back(std::move(task));
    changed_.notify_all();
}

void BackgroundTaskQueue::retryFailedTasks() {
    const std::scoped_lock lock{mutex_};
    for (FailedTask& failed : failedTasks_) {
        Lane& lane = lanes_[failed.task.lane];
        lane.waitingTasks.push_back(std::move(failed.task));
    }
    failedTasks_.clear();
    changed_.notify_all();
}

bool BackgroundTaskQueue::isIdleLocked(std::optional<TaskLane> lane) const {
    return lane ? lanes_[*lane].isIdle() : std::ranges::all_of(lanes_, &Lane::isIdle);
}

bool BackgroundTaskQueue::isIdle(std::optional<TaskLane> lane) const {
    const std::scoped_lock lock{mutex_};
    return isIdleLocked(lane);
}

void BackgroundTaskQueue::waitUntilIdle(std::optional<TaskLane> lane) const {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return isIdleLocked(lane); });
}

std::optional<TaskFailure> BackgroundTaskQueue::findFailure(std::string_view keyPrefix) const {
    const std::scoped_lock lock{mutex_};
    for (const FailedTask& failed : failedTasks_)
        if (failed.task.key.starts_with(keyPrefix)) return failed.failure;
    return std::nullopt;
}

void BackgroundTaskQueue::reportError(StorageError error) {
    const std::scoped_lock lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    const auto [lastReport, isNew] = lastReportTimes_.try_emplace(error.text, now);
    if (!isNew && now - lastReport->second < std::chrono::minutes{5}) return;
    lastReport->second = now;
    errors_.push_back(std::move(error));
}

std::optional<StorageError> BackgroundTaskQueue::pollError() {
    const std::scoped_lock lock{mutex_};
    if (errors_.empty()) return std::nullopt;
    StorageError oldest = std::move(errors_.front());
    errors_.pop_front();
    return oldest;
}

void BackgroundTaskQueue::runWorker(const std::stop_token& stopToken, Lane& lane) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stopToken, [&] { return !lane.waitingTasks.empty(); })) {
        Task task = std::move(lane.waitingTasks.front());
        lane.waitingTasks.pop_front();
        lane.isRunningTask = true;
        lock.unlock();
        runTask(std::move(task));
        lock.lock();
        lane.isRunningTask = false;
        changed_.notify_all();
    }
}

void BackgroundTaskQueue::runTask(Task task) {
    try {
        task.run();
    } catch (const std::exception& exception) {
        reportError({task.errorHeading, exception.what()});
        recordFailure(std::move(task), exception);
    }
}

void BackgroundTaskQueue::recordFailure(Task task, const std::exception& exception) {
    const auto* fileError = dynamic_cast<const FileError*>(&exception);
    TaskFailure failure{task.errorHeading, fileError != nullptr ? fileError->getMessage() : exception.what()};
    const std::scoped_lock lock{mutex_};
    const bool isSuperseded = std::ranges::contains(lanes_[task.lane].waitingTasks, task.key, &Task::key);
    if (task.retryPolicy == RetryPolicy::Never || isSuperseded) return;
    const auto position = std::ranges::upper_bound(failedTasks_, task.lane, {},
                                                   [](const FailedTask& failed) { return failed.task.lane; });
    failedTasks_.insert(position, {std::move(task), std::move(failure)});
}

} // namespace tankcity::io
