#include "support/catch.hpp"
#include "support/scene_services.hpp"
#include "tankcity/ui/scene_stack.hpp"

using namespace tankcity;

namespace {

using CallLog = std::vector<std::string>;

// Appends each call that it receives to a log.
class LoggingScene final : public ui::Scene {
public:
    struct Config {
        std::string name;
        ui::TransitionStyle style = ui::TransitionStyle::Cut;
        bool allowsClose = true;
    };

    LoggingScene(ui::SceneIo io, CallLog& log, Config config)
        : Scene(io), log_(log), config_(std::move(config)) {}

    void onEnter() override { log_.push_back("enter " + config_.name); }
    void saveState() override { log_.push_back("save " + config_.name); }

    ui::SceneTransition update(std::optional<input::UiAction> /*action*/) override {
        log_.push_back("update " + config_.name);
        return {};
    }

    void draw(ui::SceneFrame& frame) const override {
        log_.push_back("draw " + config_.name);
        frame.clickTargets.push_back({{}, input::UiAction::Confirm});
    }

    ui::TransitionStyle getTransitionStyle() const override { return config_.style; }
    bool onCloseRequested() override { return config_.allowsClose; }

private:
    CallLog& log_;
    Config config_;
};

struct SceneStackFixture : test::SceneServices {
    ui::ScenePtr createScene(LoggingScene::Config config) {
        return std::make_unique<LoggingScene>(getSceneIo(), log, std::move(config));
    }

    CallLog takeLog() { return std::exchange(log, {}); }

    CallLog log;
    ui::SceneStack stack;
};

} // namespace

TEST_CASE_METHOD(SceneStackFixture,
                 "the scene stack updates only its top, and saves each scene that it removes") {
    stack.push(createScene({"a"}));
    stack.push(createScene({"b"}));
    stack.update(std::nullopt);
    CHECK(takeLog() == CallLog{"enter a", "enter b", "update b"});
    SECTION("pop") {
        stack.pop();
        CHECK(takeLog() == CallLog{"save b", "enter a"});
        CHECK(stack.size() == 1);
    }
    SECTION("replaceTop") {
        stack.replaceTop(createScene({"c"}));
        CHECK(takeLog() == CallLog{"save b", "enter c"});
        CHECK(stack.size() == 2);
    }
    SECTION("replaceAll") {
        stack.replaceAll(createScene({"c"}));
        CHECK(takeLog() == CallLog{"save a", "save b", "enter c"});
        CHECK(stack.size() == 1);
    }
}

TEST_CASE_METHOD(SceneStackFixture,
                 "a modal scene is drawn over the scene below it, and only it has click targets") {
    stack.push(createScene({"hidden"}));
    stack.push(createScene({"visible"}));
    stack.push(createScene({"modal", ui::TransitionStyle::Modal}));
    log.clear();
    ui::SceneFrame frame;
    stack.draw(frame);
    CHECK(takeLog() == CallLog{"draw visible", "draw modal"});
    CHECK(frame.clickTargets.size() == 1);
}

TEST_CASE_METHOD(SceneStackFixture, "a scene that refuses a close request becomes the top scene") {
    const bool allowsClose = GENERATE(false, true);
    stack.push(createScene({"a"}));
    stack.push(createScene({.name = "b", .allowsClose = allowsClose}));
    stack.push(createScene({"c"}));
    log.clear();
    CHECK(stack.requestClose() == allowsClose);
    CHECK(takeLog() == (allowsClose ? CallLog{} : CallLog{"save c", "enter b"}));
    CHECK(stack.size() == (allowsClose ? 3U : 2U));
}
