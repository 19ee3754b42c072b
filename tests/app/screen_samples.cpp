#include "app/screen_samples.hpp"

#include "app/screen_box_samples.hpp"
#include "app/screen_panel_samples.hpp"
#include "support/boss_fields.hpp"
#include "support/level_text.hpp"
#include "support/message_template.hpp"
#include "support/scene_services.hpp"
#include "support/shipped_levels.hpp"
#include "support/source_literals.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/ui/achievement_announcer.hpp"
#include "tankcity/ui/enemy_card.hpp"
#include "tankcity/ui/offer_view.hpp"
#include "tankcity/ui/road_view.hpp"
#include "tankcity/ui/scenes/online_message.hpp"
#include "tankcity/ui/scenes/story_page.hpp"
#include "tankcity/ui/session_factory.hpp"
#include "tankcity/ui/stage_card.hpp"
#include "tankcity/ui/stage_hud.hpp"

namespace tankcity::test {
namespace {

void addOfferSamples(ScreenSamples& samples, sim::Upgrade upgrade) {
    ui::OfferState offer{.loadout = {},
                         .upgrades = {{upgrade, upgrade, upgrade}},
                         .isEnabled = true,
                         .focus = match::Pick::First,
                         .tick = 150};
    const auto addCards = [&] {
        samples.push_back(
            {"upgrade_cards", [=](ui::SceneFrame& frame) { drawOfferCards(frame.overlayLayer, offer); }});
    };
    const auto addRow = [&](int rowCount) {
        samples.push_back({"upgrade_row", [=](ui::SceneFrame& frame) {
                               drawOfferRow(frame.overlayLayer, ui::getOfferRowRect(0, rowCount), offer, {});
                           }});
    };
    offer.focus.reset(); // the first offer of a run
    addRow(2);
    addCards();
    offer.focus = match::Pick::First;
    for (const sim::Upgrade other : sim::allUpgrades) { // up to the offer that completes the mastery
        if (getUpgradeInfo(other).family != getUpgradeInfo(upgrade).family ||
            offer.completesMastery(offer.focus))
            continue;
        offer.loadout.add(other);
        addCards();
        for (const int rowCount : {2, 3, 4}) addRow(rowCount);
    }
    offer.tick = 0;
    addRow(4);
    offer.base.hitPoints = 1;
    offer.willBotRepair = true;
    addCards();
    offer.focus.reset();
    offer.isBlockedByFire = true;
    addCards();
}

// The upgrade is the prize, and selects the hazards.
void addRoadSamples(ScreenSamples& samples, sim::Upgrade upgrade) {
    const auto level = std::make_shared<const sim::Level>(createLevel(""));
    const int index = static_cast<int>(upgrade);
    sim::Hazards hazards{static_cast<sim::Hazard>(index % sim::hazardCount)};
    if (index >= 2 * sim::hazardCount) hazards.add(sim::Hazard::Turrets);
    for (const match::PrizeKind kind : {match::PrizeKind::BonusUpgrade, match::PrizeKind::RareOffer}) {
        match::Intermission intermission;
        intermission.roads = {
            {match::RoadOffer{level, {}, {}}, {level, hazards, match::Prize{kind, upgrade}}}};
        samples.push_back({"roads", [=](ui::SceneFrame& frame) {
                               ui::drawRoadOffers(frame.overlayLayer, intermission, {});
                           }});
    }
}

void drawNamedRoads(ui::SceneFrame& frame, sim::Level level, const TemplateMessage& modifier,
                    const TemplateMessage& noun) {
    level.name = formatText("{} {}", modifier.text, noun.text);
    const match::RoadOffer road{std::make_shared<const sim::Level>(std::move(level)), {}, {}};
    match::Intermission intermission;
    intermission.roads = {{road, road}};
    ui::drawRoadOffers(frame.overlayLayer, intermission, {});
}

// Each word of the generated stage names, and the widest name of the active language.
void addGeneratedNameSamples(ScreenSamples& samples) {
    std::vector<TemplateMessage> modifiers;
    std::vector<TemplateMessage> nouns;
    for (const TemplateMessage& message : getTemplateMessages()) {
        if (message.context == "stage modifier") modifiers.push_back(message);
        if (message.context == "stage noun") nouns.push_back(message);
    }
    const sim::Level level = createLevel("");
    for (std::size_t index = 0; index < std::max(modifiers.size(), nouns.size()); ++index)
        samples.push_back({"roads", [level, modifier = modifiers[index % modifiers.size()],
                                     noun = nouns[index % nouns.size()]](ui::SceneFrame& frame) {
                               drawNamedRoads(frame, level, modifier, noun);
                           }});
    samples.push_back({"roads", [=](ui::SceneFrame& frame) {
                           const auto measureWord = [](const TemplateMessage& word) {
                               return render::measureText(translateInContext(word.context, word.text));
                           };
                           drawNamedRoads(frame, level, std::ranges::max(modifiers, {}, measureWord),
                                          std::ranges::max(nouns, {}, measureWord));
                       }});
}

void addStoryPageSample(ScreenSamples& samples, const ui::StoryPage& page) {
    samples.push_back({"story_text", [=](ui::SceneFrame& frame) {
                           SceneServices services;
                           const ui::ScenePtr scene =
                               createStoryPageScene(services.getSceneIo(), {page}, ui::ExitGame{});
                           scene->update(input::UiAction::Confirm); // reveals all of the text
                           scene->draw(frame);
                       }});
}

// Adds the stage's card, and its HUD in each phase of its boss and with its objective completed.
void addStageSamples(ScreenSamples& samples, const match::GameSession& session,
                     std::optional<store::StoryStageId> storyStageId) {
    if (session.getMatchInfo().players.size() == 1)
        samples.push_back({"stage_card", [=](ui::SceneFrame& frame) {
                               ui::drawStageCard(frame.overlayLayer, session, {}, storyStageId, nullptr);
                           }});
    sim::World world = session.createStageSetup().createWorld();
    const auto addHud = [&] {
        samples.push_back(
            {world.mission.boss ? "boss_hud" : "stage_hud", [=](ui::SceneFrame& frame) {
                 drawHud(frame, world,
                         ui::makeStageHudInfo(session.getMatchInfo(), session.getLevel(), {}, storyStageId));
             }});
    };
    addHud();
    if (std::optional<sim::Boss>& boss = world.mission.boss) {
        for (int index = 0; index < 2 * std::ssize(boss->getDefinition().phases); ++index) {
            setBossField(*boss, "phaseIndex", index / 2);
            setBossField(*boss, "stunTicks", index % 2);
            addHud();
        }
    }
    world.mission.isCompleted = true;
    if (world.mission.objective != sim::Objective::Defend) addHud();
}

void addShippedStageSamples(ScreenSamples& samples) {
    const store::Settings settings;
    ui::SessionFactory sessions{settings, 1};
    for (const std::string_view pack : {"story", "campaign", "arenas", "examples"}) {
        for (const store::LevelFile& file : loadShippedPack(pack)) {
            for (const int humanCount : {1, 2, 4}) {
                sessions.setRoster({.humanCount = humanCount});
                addStageSamples(samples, sessions.createSession({file}),
                                pack == "story" ? store::parseStoryStageId(file.getPath()) : std::nullopt);
            }
        }
    }
}

// A stage's card lists the hazards of its road and of its twist.
void addExpeditionStageSamples(ScreenSamples& samples) {
    const store::Settings settings;
    const ui::SessionFactory sessions{settings, 1};
    for (const Seed seed : {1U, 2U, 3U}) {
        match::GameSession session =
            sessions.createExpeditionSession({.tier = 2 * static_cast<int>(seed) - 1}, seed);
        for (int stageNumber = 1; stageNumber < level::expeditionStageCount; ++stageNumber) {
            session = applyChoices(finishStage(session, sim::TeamId::First).after,
                                   {.votes = {{level::Road::Risky}}});
            addStageSamples(samples, session, std::nullopt);
        }
    }
}

void addOnlineErrorSamples(ScreenSamples& samples) {
    using transport::ConnectFailure;
    const auto addError = [&](const net::SessionEnd& end) {
        samples.push_back(
            {"online_error", [=](ui::SceneFrame& frame) {
                 SceneServices services;
                 createOnlineMessageScene(services.getSceneIo(), ui::createEndMessage(end))->draw(frame);
             }});
    };
    const auto addFailure = [&](const ConnectFailure& failure) {
        addError({.reason = net::EndReason::ConnectFailed, .connectFailure = failure});
    };
    for (int index = 0; index <= static_cast<int>(net::EndReason::InvalidData); ++index)
        addError({.reason = static_cast<net::EndReason>(index)});
    const transport::Address address{transport::IpAddress{0xcb0071c8}, 20000};
    for (int index = 0; index <= static_cast<int>(ConnectFailure::Cause::Full); ++index)
        for (const transport::Version& version :
             {transport::Version{0, "10.10.10"}, {9999, "10.10.10"}, {9999, net::getLocalVersion().release}})
            addFailure({.cause = static_cast<ConnectFailure::Cause>(index),
                        .triedAddresses = {address},
                        .hostVersion = version});
    for (int index = 0; index <= static_cast<int>(transport::RelayState::Full); ++index)
        addFailure({.triedAddresses = {address, address},
                    .relay = address,
                    .relayState = static_cast<transport::RelayState>(index)});
}

// Adds each message that the sources pass to a Toast, with a number for each placeholder.
void addToastSamples(ScreenSamples& samples) {
    for (const SourceLiteral& literal : getSourceLiterals()) {
        const auto call = std::ranges::find_if(literal.calls, [](const EnclosingCall& each) {
            return std::ranges::contains(
                std::array{"show", "showInfo", "showWarning", "showError", "showUnlessImportant"}, each.name);
        });
        if (call == literal.calls.end() || literal.calls.back().name != "translate" ||
            literal.calls.back().argumentIndex > 0)
            continue;
        const bool isTitle =
            call->argumentIndex == (call->name == "show" || call->name == "showUnlessImportant" ? 1 : 0);
        samples.push_back({"toast", [&literal, isTitle](ui::SceneFrame& frame) {
                               SceneServices services;
                               const std::string text =
                                   joinText(splitAtPlaceholders(translate(literal.text)), "1234");
                               services.toast.showWarning(isTitle ? text : "1234", isTitle ? "" : text);
                               services.toast.draw(frame.overlayLayer);
                           }});
    }
}

} // namespace

std::vector<ScreenSample> listScreenSamples() {
    ScreenSamples samples;
    for (const sim::Upgrade upgrade : sim::allUpgrades) {
        addOfferSamples(samples, upgrade);
        addRoadSamples(samples, upgrade);
    }
    addGeneratedNameSamples(samples);
    addStoryPageSample(samples, ui::storyOpening);
    for (const ui::ChapterInfo& chapter : ui::chapterInfos) addStoryPageSample(samples, chapter.ending);
    addStoryPageSample(samples, ui::storyEnding);
    addShippedStageSamples(samples);
    addExpeditionStageSamples(samples);
    addStageSamples(samples, createEndlessGame(999'999), std::nullopt);
    for (int index = 0; index < sim::enemyTraits.size(); ++index) {
        const auto kind = static_cast<sim::EnemyKind>(index);
        samples.push_back(
            {"enemy_card", [=](ui::SceneFrame& frame) { ui::drawEnemyCard(frame.overlayLayer, {kind}); }});
    }
    for (const match::AchievementInfo& achievement : match::listAchievements())
        for (const int tick : {20, 100}) // the heading, and the title
            samples.push_back({"announcement", [&achievement, tick](ui::SceneFrame& frame) {
                                   ui::drawAnnouncement(frame.overlayLayer, {1, 0}, achievement, tick);
                               }});
    addOnlineErrorSamples(samples);
    addToastSamples(samples);
    addBoxSamples(samples);
    addPanelSamples(samples);
    return samples;
}

} // namespace tankcity::test
