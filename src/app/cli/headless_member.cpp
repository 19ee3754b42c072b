#include "tankcity/app/cli/headless_member.hpp"

#include "tankcity/app/cli/headless_bot.hpp"
#include "tankcity/app/cli/online_report.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/signals.hpp"
#include "tankcity/net/bot_choices.hpp"
#include "tankcity/platform/frame_pacer.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/ui/online_text.hpp"

#include <thread>
#include <utility>

namespace tankcity::app {
namespace {

// How long a host that has its result waits for its guests to leave. The next stage must not start meanwhile.
constexpr std::chrono::seconds lingerTimeout{10};
static_assert(lingerTimeout < net::intermissionTimeout);

constexpr int readyRequestIntervalTicks = sim::ticksPerSecond;
constexpr int choiceRequestIntervalTicks = sim::ticksPerSecond / 2;

class HeadlessMember {
public:
    HeadlessMember(net::OnlineSession& session, const MemberOptions& options, StageRecorder& recorder)
        : session_(session), options_(options), recorder_(recorder), wasStartedAsHost_(session.isHost()) {}

    void runTick() {
        const net::SessionUpdate update = session_.update(computeInputs());
        if (update.stage.isDiscontinuous) bot_.reset();
        reportConnection();
        for (const net::SessionEvent& event : update.events) handleEvent(event);
        if (finishTime_) return;
        checkSession();
        reportPlay();
        requestReadiness();
        submitChoices();
        endAbandonedPause();
    }

    // A guest may still need the last ticks, or the result, from a host that has finished.
    bool isDone() const {
        return finishTime_ &&
               (session_.getEnd() || !session_.isHost() || session_.getRoom().members.size() == 1 ||
                std::chrono::steady_clock::now() - *finishTime_ >= lingerTimeout);
    }

    // It is deferred, so that a host whose output is closed, as by `head -n 1`, still waits for its guests.
    void rethrowOutputError() const {
        if (outputError_) std::rethrow_exception(outputError_);
    }

private:
    sim::Inputs computeInputs() {
        const net::OnlineStage* stage = session_.findStage();
        const net::SlotIndices slots = session_.listLocalSlots();
        if (finishTime_ || stage == nullptr || slots.empty()) return {};
        const int playerIndex = slots[0];
        if (playerIndex >= stage->getPredictedWorld().players.size()) return {}; // it has yet to join
        if (!bot_ || bot_->getPlayerIndex() != playerIndex) bot_.emplace(*stage, playerIndex, options_.skill);
        sim::Inputs inputs{};
        inputs[playerIndex] = bot_->computeInput(*stage);
        return inputs;
    }

    void handleEvent(const net::SessionEvent& event) {
        writeError(formatSessionEvent(event));
        if (std::holds_alternative<net::StageStarted>(event)) {
            bot_.reset();
            hasReportedPlay_ = false;
        }
        const auto* finished = std::get_if<net::StageFinished>(&event);
        if (finished == nullptr || finishTime_) return;
        const bool isRunUnfinished = finished->session.getMatchInfo().expedition &&
                                     !finished->session.finishStage(*finished->runner).isGameFinished();
        if (!isRunUnfinished) finishTime_ = std::chrono::steady_clock::now();
        recorder_.recordStage(*finished);
        printResult(finished->runner->getWorld());
    }

    void printResult(const sim::World& world) {
        const OnlineResult result{.outcome = world.getOutcome(sim::TeamId::First),
                                  .tickCount = world.tick,
                                  .hash = sim::computeHash(world),
                                  .route = session_.getRoute(),
                                  .stats = session_.findStage()->getStats(),
                                  .sentBytes = session_.getSentBytes()};
        try {
            writeOutputLine(options_.isJson ? formatResultJson(result) : formatResultText(result));
        } catch (const std::system_error&) {
            outputError_ = std::current_exception();
        }
    }

    void checkSession() const {
        if (const std::optional<net::SessionEnd>& end = session_.getEnd())
            throw std::runtime_error{formatText("tankcity: {}", ui::describeSessionEnd(*end))};
        // Nobody would start the game of a guest that has taken over a lobby.
        const net::Room& room = session_.getRoom();
        if (!wasStartedAsHost_ && session_.isHost() && !room.isHostProvisional &&
            room.phase != net::RoomPhase::Playing && !room.ballot)
            throw std::runtime_error{
                "tankcity: The host has gone, and no stage is in play. Ask for a new code."};
    }

    void reportConnection() {
        const net::SessionStatus status = session_.getStatus();
        const bool hasStatusChanged = std::exchange(reportedStatus_, status) != status;
        if (hasStatusChanged && status == net::SessionStatus::AwaitingConsent)
            writeError("Waiting for the host to admit this guest.\n");
        if (hasStatusChanged && status == net::SessionStatus::Reconnecting)
            writeError("The host is silent. Reconnecting.\n");
        if (status != net::SessionStatus::Connected || session_.isHost()) return;
        const transport::Route route = session_.getRoute();
        if (std::exchange(reportedRoute_, route) != route || hasStatusChanged)
            printError("Connected (route: {}).\n", getRouteName(route));
    }

    void reportPlay() {
        const net::OnlineStage* stage = session_.findStage();
        if (hasReportedPlay_ || stage == nullptr || stage->getConfirmedWorld().tick == 0) return;
        hasReportedPlay_ = true;
        printError("Stage {} is in play, at tick {}.\n", stage->getSession().getStageNumber(),
                   stage->getConfirmedWorld().tick);
    }

    void endAbandonedPause() {
        const net::Room& room = session_.getRoom();
        if (session_.isHost() && room.pause && !room.pause->isEnding &&
            room.findMember(room.pause->member) == nullptr)
            session_.sendRequest(net::SetPaused{false});
    }

    // The host resets readiness whenever it selects another game.
    void requestReadiness() {
        readyRequestDelayTicks_ = std::max(readyRequestDelayTicks_ - 1, 0);
        const net::Room& room = session_.getRoom();
        const net::Member* member = room.findMember(session_.getLocalId());
        if (readyRequestDelayTicks_ > 0 || session_.isHost() || room.phase == net::RoomPhase::Playing ||
            room.ballot || member == nullptr || member->isReady || member->isSpectator())
            return;
        session_.sendRequest(net::SetReady{});
        readyRequestDelayTicks_ = readyRequestIntervalTicks;
    }

    // It repeats, since another player can take the repair first, and a new host may lack a request.
    void submitChoices() {
        ballotTicks_ = session_.getRoom().ballot ? ballotTicks_ + 1 : 0;
        if (ballotTicks_ % choiceRequestIntervalTicks == 1) net::submitBotChoices(session_);
    }

    net::OnlineSession& session_;
    const MemberOptions& options_;
    StageRecorder& recorder_;
    bool wasStartedAsHost_;
    std::optional<HeadlessBot> bot_;
    std::optional<std::chrono::steady_clock::time_point> finishTime_;
    net::SessionStatus reportedStatus_ = net::SessionStatus::Connecting;
    transport::Route reportedRoute_ = transport::Route::Direct;
    std::exception_ptr outputError_;
    bool hasReportedPlay_ = false;
    int readyRequestDelayTicks_ = 0;
    int ballotTicks_ = 0;
};

} // namespace

void runHeadlessMember(net::OnlineSession& session, const MemberOptions& options, StageRecorder& recorder,
                       const std::function<void()>& onTick) {
    using Clock = platform::FramePacer::Clock;
    HeadlessMember member{session, options, recorder};
    platform::FramePacer pacer{Clock::now()};
    while (!member.isDone() && !io::isTerminationRequested()) {
        std::this_thread::sleep_until(pacer.getNextTickTime());
        for (int tickCount = pacer.consumeDueTicks(Clock::now()); tickCount > 0; --tickCount) {
            member.runTick();
            onTick();
        }
    }
    member.rethrowOutputError();
}

} // namespace tankcity::app
