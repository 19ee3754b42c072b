#include "support/catch.hpp"
#include "tankcity/io/task_queue.hpp"

#include <latch>

using namespace tankcity;
using namespace tankcity::io;

TEST_CASE("a task replaces a waiting one with the same key, and keeps its position") {
    std::string log;
    std::latch blocker{1};
    BackgroundTaskQueue queue;
    queue.enqueue({"blocker", "", [&] { blocker.wait(); }});
    for (const std::string_view name : {"a1", "b1", "a2", "a3"})
        queue.enqueue({std::string{name.front()}, "", [&log, name] { log += name; }});
    CHECK_FALSE(queue.isIdle());
    blocker.count_down();
    queue.waitUntilIdle();
    CHECK(log == "a3b1");
}

TEST_CASE("a failed task is reported once, and is kept until it succeeds or is replaced") {
    int attemptCount = 0;
    BackgroundTaskQueue queue;
    queue.enqueue({"key", "Not saved", [&] {
                       if (++attemptCount < 3) throw std::runtime_error{"disk full"};
                   }});
    queue.waitUntilIdle();
    queue.retryFailedTasks();
    queue.waitUntilIdle();
    CHECK(queue.pollError().value().text == "disk full");
    CHECK_FALSE(queue.pollError().has_value());
    CHECK(queue.findFailure().value().heading == "Not saved");
    CHECK_FALSE(queue.findFailure("other").has_value());

    const bool isReplaced = GENERATE(false, true);
    if (isReplaced) queue.enqueue({"key", "", [] {}});
    queue.retryFailedTasks();
    queue.waitUntilIdle();
    CHECK(attemptCount == (isReplaced ? 2 : 3));
    CHECK_FALSE(queue.findFailure().has_value());
}

TEST_CASE("a running task in the media lane does not delay the saves lane") {
    std::latch blocker{1};
    bool isSaved = false;
    BackgroundTaskQueue queue;
    queue.enqueue(
        {.key = "replay", .errorHeading = "", .run = [&] { blocker.wait(); }, .lane = TaskLane::Media});
    queue.enqueue({"save", "", [&] { isSaved = true; }});
    queue.waitUntilIdle(TaskLane::Saves);
    CHECK(isSaved);
    CHECK(queue.isIdle(TaskLane::Saves));
    CHECK_FALSE(queue.isIdle(TaskLane::Media));
    CHECK_FALSE(queue.isIdle());
    blocker.count_down();
}

TEST_CASE("the lanes share one list of failures, in which a failed save comes first") {
    BackgroundTaskQueue queue;
    for (const TaskLane lane : {TaskLane::Media, TaskLane::Saves}) {
        const char* name = lane == TaskLane::Media ? "replay" : "save";
        queue.enqueue({.key = name,
                       .errorHeading = name,
                       .run = [name] { throw std::runtime_error{name}; },
                       .lane = lane});
        queue.waitUntilIdle();
        CHECK(queue.findFailure().value().heading == name);
        CHECK(queue.pollError().value().text == name);
    }
    CHECK(queue.findFailure("replay").has_value());
}
