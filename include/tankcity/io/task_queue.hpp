#pragma once

#include "tankcity/core/enum_array.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

// Every heading here is a string literal marked with markTranslatable(). Whoever displays a heading
// translates it. The other texts are already translated.
namespace tankcity::io {

// A message for the player about their files.
struct StorageError {
    std::string_view heading;
    std::string text;
};

// Why a task that awaits a retry has failed.
struct TaskFailure {
    std::string_view heading;
    std::string cause; // without the file's name, so that it fits a dialog
};

enum class RetryPolicy : std::uint8_t { UntilSuccess, Never };

// The tasks of one lane run in order, and never wait for those of another.
enum class TaskLane : std::uint8_t {
    Saves, // settings, scores, saved games and editor autosaves
    Media, // replays and screenshots, which can take seconds
};

struct Task {
    std::string key;               // a task replaces any waiting or failed task with the same key
    std::string_view errorHeading; // reported with the message of an exception that `run` throws
    std::move_only_function<void()> run;
    RetryPolicy retryPolicy = RetryPolicy::UntilSuccess;
    TaskLane lane = TaskLane::Saves;
};

// Runs file writes on a worker thread for each lane, since a write takes longer than a frame.
class BackgroundTaskQueue {
public:
    BackgroundTaskQueue();
    BackgroundTaskQueue(const BackgroundTaskQueue&) = delete;
    BackgroundTaskQueue& operator=(const BackgroundTaskQueue&) = delete;

    // Finishes the waiting tasks, and writes the errors that were never polled to standard error.
    ~BackgroundTaskQueue();

    void enqueue(Task task);

    // Moves the failed tasks back into their lanes.
    void retryFailedTasks();

    // Without `lane`, both cover all lanes.
    bool isIdle(std::optional<TaskLane> lane = std::nullopt) const;
    void waitUntilIdle(std::optional<TaskLane> lane = std::nullopt) const;

    // Returns the error of the first failed task that awaits a retry, and whose key starts with `keyPrefix`.
    // Failures in the Saves lane come first.
    std::optional<TaskFailure> findFailure(std::string_view keyPrefix = {}) const;

    // Queues a message for pollError(), unless the same text was queued in the last five minutes.
    void reportError(StorageError error);
    std::optional<StorageError> pollError();

private:
    struct FailedTask {
        Task task;
        TaskFailure failure;
    };

    struct Lane {
        std::deque<Task> waitingTasks;
        bool isRunningTask = false;
        std::jthread worker;

        bool isIdle() const { return waitingTasks.empty() && !isRunningTask; }
    };

    bool isIdleLocked(std::optional<TaskLane> lane) const; // needs mutex_ to be held
    void runWorker(const std::stop_token& stopToken, Lane& lane);
    void runTask(Task task);
    void recordFailure(Task task, const std::exception& exception);

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    std::deque<FailedTask> failedTasks_; // sorted by lane
    std::deque<StorageError> errors_;
    std::map<std::string, std::chrono::steady_clock::time_point> lastReportTimes_;
    EnumArray<TaskLane, Lane, 2> lanes_; // last, so that the workers stop before the rest is destroyed
};

} // namespace tankcity::io
