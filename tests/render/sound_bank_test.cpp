#include "support/catch.hpp"
#include "support/random_expedition.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "support/shipped_levels.hpp"
#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/sound_bank.hpp"

namespace tankcity::render {
namespace {

// Plays `setup` with random input, and checks that its bank has each effect that it requests.
void checkBankCoversPlay(const match::StageSetup& setup, Seed seed) {
    constexpr int maxTickCount = 60 * sim::ticksPerSecond;
    sim::World world = setup.createWorld();
    test::RandomMultiplayerKeys keys{seed, setup};
    sim::Events events;
    AudioCommands audio;
    while (world.tick < maxTickCount && !world.isOver()) {
        sim::advanceWorld(world, keys.generateInputs(world), events);
        queueGameplayEffects(world, events, audio);
    }
    const AudioCommands missing{.effects = audio.effects & ~selectSoundBank(world, setup.level),
                                .newTrack = {}};
    for (const SoundEffectDefinition& effect : soundEffectDefinitions)
        if (missing.isPlaying(effect.id))
            FAIL_CHECK("the bank of seed " << seed << " lacks " << effect.fileName);
    CHECK(audio.effects.any());
}

} // namespace

TEST_CASE("a stage's sound bank has every effect that its play requests") {
    const auto generateSetup =
        GENERATE(test::generateRandomMultiplayerSetup, test::generateRandomMissionSetup,
                 test::generateRandomExpeditionSetup);
    for (Seed seed = 1; seed <= static_cast<Seed>(test::scaleSeedCount(60)); ++seed)
        checkBankCoversPlay(generateSetup(seed), seed);
}

TEST_CASE(
    "Classic needs only the common sound bank, and Story's banks have the effects of their own pieces") {
    match::StageSetup setup = test::generateRandomSetup(0);
    const auto selectBank = [&](const store::LevelFile& file) {
        setup.level = *file.level;
        return selectSoundBank(setup.createWorld(), setup.level);
    };
    for (const store::LevelFile& file : test::loadShippedPack("campaign"))
        CHECK(selectBank(file) == getCommonSoundBank());
    for (const store::LevelFile& file : test::loadShippedPack("story")) {
        CAPTURE(file.level->name);
        CHECK(selectBank(file)[std::to_underlying(SoundEffect::BossDestroyed)] ==
              file.level->mission.boss.has_value());
        checkBankCoversPlay(setup, 1);
    }
}

} // namespace tankcity::render
