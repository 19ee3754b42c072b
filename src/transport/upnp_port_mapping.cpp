#include "tankcity/transport/upnp_port_mapping.hpp"

#include "tankcity/transport/upnp_gateway.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tankcity::transport {
namespace {

constexpr std::chrono::seconds upnpRemovalTimeout{5};
constexpr std::chrono::seconds upnpRenewalInterval = upnpLeaseDuration / 10;

// The state that all mappings share with their threads. Those are detached, so each is an owner of it.
struct UpnpSharedState {
    std::mutex mutex;
    std::condition_variable changed;
    bool isExiting = false;
    int activeCount = 0;  // of threads that may have a mapping in the router
    int closingCount = 0; // of those, the ones whose PortMapping is destroyed
};

// Guarded by UpnpSharedState::mutex.
struct UpnpTask {
    PortMappingStatus status;
    bool isActive = false;
    bool isCancelled = false;
};

// Its one instance is static, so that its destructor runs at exit.
class UpnpExitGuard {
public:
    UpnpExitGuard() = default;
    UpnpExitGuard(const UpnpExitGuard&) = delete;
    UpnpExitGuard& operator=(const UpnpExitGuard&) = delete;

    ~UpnpExitGuard() {
        std::unique_lock lock{state_->mutex};
        state_->isExiting = true;
        state_->changed.notify_all();
        state_->changed.wait_for(lock, upnpRemovalTimeout, [&] { return state_->activeCount == 0; });
    }

    const std::shared_ptr<UpnpSharedState>& getState() const { return state_; }

private:
    std::shared_ptr<UpnpSharedState> state_ = std::make_shared<UpnpSharedState>();
};

// The mutex is released for each request to the router.
void runUpnpTask(UpnpSharedState& shared, UpnpTask& task, Port port) {
    std::optional<UpnpGateway> gateway = UpnpGateway::discover();
    const auto isStopped = [&] { return task.isCancelled || shared.isExiting; };

    std::unique_lock lock{shared.mutex};
    if (!gateway) {
        task.status.state = PortMappingState::NoRouter;
        return;
    }
    // The removal of an earlier mapping of the same port would also remove this one.
    shared.changed.wait_for(lock, upnpRemovalTimeout, [&] { return shared.closingCount == 0; });
    if (isStopped()) return;
    task.isActive = true;
    ++shared.activeCount;

    lock.unlock();
    PortMappingStatus status = gateway->addMapping(port);
    lock.lock();
    task.status = status;
    // After a failure the invite code lacks the address, so a later success would be of no use.
    const bool isMapped = status.state == PortMappingState::Mapped;
    while (isMapped && !shared.changed.wait_for(lock, upnpRenewalInterval, isStopped)) {
        lock.unlock();
        status = gateway->renewMapping();
        lock.lock();
        task.status = status;
    }

    lock.unlock();
    gateway->removeMapping();
    lock.lock();
    task.isActive = false;
    --shared.activeCount;
    if (task.isCancelled) --shared.closingCount;
    shared.changed.notify_all();
}

class UpnpPortMapping final : public PortMapping {
public:
    UpnpPortMapping(std::shared_ptr<UpnpSharedState> sharedState, Port port)
        : shared_(std::move(sharedState)) {
        std::thread{[shared = shared_, task = task_, port] { runUpnpTask(*shared, *task, port); }}.detach();
    }

    ~UpnpPortMapping() override {
        const std::scoped_lock lock{shared_->mutex};
        task_->isCancelled = true;
        if (task_->isActive) ++shared_->closingCount;
        shared_->changed.notify_all();
    }

    PortMappingStatus getStatus() const override {
        const std::scoped_lock lock{shared_->mutex};
        return task_->status;
    }

private:
    std::shared_ptr<UpnpSharedState> shared_;
    std::shared_ptr<UpnpTask> task_ = std::make_shared<UpnpTask>();
};

} // namespace

std::unique_ptr<PortMapping> createUpnpPortMapping(Port port) {
    static const UpnpExitGuard exitGuard;
    return std::make_unique<UpnpPortMapping>(exitGuard.getState(), port);
}

} // namespace tankcity::transport
