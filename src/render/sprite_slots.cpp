#include "tankcity/core/translation.hpp"
#include "tankcity/render/skin_slot.hpp"

namespace tankcity::render {
namespace {

// Players' skins depend on columnCount, so it must not change for a released sprite.
struct SpriteLayout {
    SpriteId id{};
    int columnCount = 0; // 0 puts all frames in one row
    std::string_view description;
};

constexpr auto bossHullText = markTranslatable("A boss: two frames for each phase, then its wreck.");
constexpr auto bossPartText =
    markTranslatable("A row for each weak point: open, damaged, shielded, destroyed.");
constexpr auto asciiFontText = markTranslatable("The characters from the space to the underscore.");
constexpr auto fullFontText = markTranslatable("Three rows each of ASCII, Latin-1 and Cyrillic.");
constexpr auto extraFontText = markTranslatable("More letters and punctuation.");
constexpr auto fontMarksText = markTranslatable("Accents, drawn above or below a letter.");
constexpr auto enemyText = markTranslatable("Two rows for each hit that it takes: plain, flashing. Columns: "
                                            "two treads each for up, right, down, left.");

constexpr auto spriteLayouts = std::to_array<SpriteLayout>({
    {SpriteId::Ground, 4,
     markTranslatable("A tile for each theme: town, river, forest, winter, desert, foundry, fortress, "
                      "village, meadow, snowfield, dunes.")},
    {SpriteId::Brick, 4,
     markTranslatable("A tile for each theme: town, river, forest, winter, desert, foundry, fortress, "
                      "village, meadow, snowfield, dunes.")},
    {SpriteId::BrickEdge, 0,
     markTranslatable(
         "The rim of a brick wall. 16 edges: add 1 if the top is open, 2 right, 4 bottom, 8 left.")},
    {SpriteId::Steel, 0, markTranslatable("A cell of steel wall.")},
    {SpriteId::Forest, 32,
     markTranslatable("Two rows for each theme, in the order of ground: 16 edges, each in four quarters.")},
    {SpriteId::Water, 0, markTranslatable("Four steps of its animation.")},
    {SpriteId::Shore, 0,
     markTranslatable("The bank of water. 16 edges: add 1 if the top is open, 2 right, 4 bottom, 8 left.")},
    {SpriteId::Ice, 0, markTranslatable("A tile of ice.")},
    {SpriteId::IceEdge, 0,
     markTranslatable("The rim of ice. 16 edges: add 1 if the top is open, 2 right, 4 bottom, 8 left.")},
    {SpriteId::Rubble, 0, markTranslatable("Four kinds of the dust that a broken wall leaves.")},
    {SpriteId::Barrel, 0, markTranslatable("Plain, then lit.")},
    {SpriteId::Bridge, 2,
     markTranslatable("Rows: intact, creaking, wrecked. Columns: north-south, east-west.")},
    {SpriteId::Current, 4,
     markTranslatable("Rows: up, right, down, left. Columns: four steps of its animation.")},
    {SpriteId::Belt, 4,
     markTranslatable("Rows: up, right, down, left. Columns: four steps of its animation.")},
    {SpriteId::Fire, 0, markTranslatable("Two smouldering frames, then four burning ones.")},
    {SpriteId::ThinIce, 0, markTranslatable("From whole to broken.")},
    {SpriteId::Sand, 0, markTranslatable("A tile of sand.")},
    {SpriteId::Mine, 0, markTranslatable("Unlit, then lit.")},
    {SpriteId::Piston, 0, markTranslatable("Raised, two frames of warning, slammed.")},
    {SpriteId::Gate, 0, markTranslatable("Closed, open, about to close.")},
    {SpriteId::Switch, 0, markTranslatable("Released, then pressed.")},
    {SpriteId::PlayerTank, 8,
     markTranslatable("Four rows for each player, from no stars to three. Columns: two treads each for up, "
                      "right, down, left.")},
    {SpriteId::Paint, 4,
     markTranslatable(
         "Over a player's tank. Rows: stripes, flames, laurels. Columns: up, right, down, left.")},
    {SpriteId::TankOutline, 0,
     markTranslatable("A player's tank under forest, in white: up, right, down, left.")},
    {SpriteId::TeamFlag, 0, markTranslatable("The first team's, then the second's.")},
    {SpriteId::EnemyGear, 4,
     markTranslatable("Over an enemy. Rows: armour plates, heavy gun. Columns: up, right, down, left.")},
    {SpriteId::Boat, 4, markTranslatable("Under a tank: up, right, down, left, each without and with foam.")},
    {SpriteId::Shield, 0, markTranslatable("Two frames of a tank's shield.")},
    {SpriteId::Bullet, 4, markTranslatable("Rows: a player's, an enemy's. Columns: up, right, down, left.")},
    {SpriteId::Base, 0, markTranslatable("Intact, then destroyed.")},
    {SpriteId::DuelBase, 4, markTranslatable("Each player's base in versus: intact, then destroyed.")},
    {SpriteId::Depot, 0, markTranslatable("A raid's target, after 0 to 3 hits.")},
    {SpriteId::Turret, 4, markTranslatable("Rows: after 0 to 2 hits. Columns: up, right, down, left.")},
    {SpriteId::Convoy, 0, markTranslatable("Two treads each for up, right, down, left, then the wreck.")},
    {SpriteId::Outpost, 0, markTranslatable("Intact, then destroyed.")},
    {SpriteId::SiegeHull, 0, markTranslatable("The first boss: gun sealed, gun exposed, wreck.")},
    {SpriteId::SiegeTread, 0,
     markTranslatable("The left tread, then the right: two rolling frames, damaged, destroyed.")},
    {SpriteId::SiegeGun, 0, markTranslatable("Sealed, exposed, charging, recoiling.")},
    {SpriteId::Gunboat, 0, bossHullText},
    {SpriteId::GunboatPart, 4, bossPartText},
    {SpriteId::Logger, 0, bossHullText},
    {SpriteId::LoggerPart, 4, bossPartText},
    {SpriteId::Icebreaker, 0, bossHullText},
    {SpriteId::IcebreakerPart, 4, bossPartText},
    {SpriteId::Scorpion, 0, bossHullText},
    {SpriteId::ScorpionPart, 4, bossPartText},
    {SpriteId::Factory, 0, bossHullText},
    {SpriteId::FactoryPart, 4, bossPartText},
    {SpriteId::Citadel, 0, bossHullText},
    {SpriteId::CitadelPart, 4, bossPartText},
    {SpriteId::BlastSmall, 0, markTranslatable("The first three sizes of an explosion.")},
    {SpriteId::BlastLarge, 0, markTranslatable("The last two sizes of an explosion.")},
    {SpriteId::Sparkle, 0, markTranslatable("Where a tank is about to appear, the smallest first.")},
    {SpriteId::MuzzleFlash, 4, markTranslatable("Rows: large, small. Columns: up, right, down, left.")},
    {SpriteId::Smoke, 0, markTranslatable("From new to fading.")},
    {SpriteId::Debris, 0, markTranslatable("Four flying fragments.")},
    {SpriteId::Leaf, 0, markTranslatable("Four flying leaves.")},
    {SpriteId::Scorch, 0, markTranslatable("Two marks that an explosion leaves.")},
    {SpriteId::Points, 0, markTranslatable("The scores 100 to 500.")},
    {SpriteId::Alert, 0, markTranslatable("Over an enemy that has seen a player.")},
    {SpriteId::Flame, 0, markTranslatable("A torch's flame, from new to fading.")},
    {SpriteId::Reticle, 0, markTranslatable("Where a shell will land: two frames of its blink.")},
    {SpriteId::Shell, 0, markTranslatable("A mortar's shell in flight.")},
    {SpriteId::Tracks, 0, markTranslatable("Of a hidden ambusher: vertical, then horizontal.")},
    {SpriteId::Mound, 0, markTranslatable("Where a burrower will surface, the smallest first.")},
    {SpriteId::WindowIcon, 0, markTranslatable("The icon of the window.")},
    {SpriteId::TitleBackdrop, 0, markTranslatable("Behind the title's menu.")},
    {SpriteId::EndingBackdrop, 0, markTranslatable("Behind the parade after the last stage.")},
    {SpriteId::Logo, 0, markTranslatable("The game's name on the title.")},
    {SpriteId::Plating, 0, markTranslatable("The tile behind menus and round the field.")},
    {SpriteId::Card, 0, markTranslatable("A panel, in 3x3 slices. All but the corners repeat.")},
    {SpriteId::Bezel, 0, markTranslatable("The frame of the field, in 3x3 slices.")},
    {SpriteId::Shutter, 0, markTranslatable("The wipe before a stage: its fill, then its edge.")},
    {SpriteId::KeyCap, 0, markTranslatable("A key in a prompt, in three slices.")},
    {SpriteId::PadCap, 0, markTranslatable("A pad's button in a prompt, in three slices.")},
    {SpriteId::Icon, 8, markTranslatable("The small icons of menus and of the panels beside the field.")},
    {SpriteId::ToolIcon, 8, markTranslatable("The editor's tools and commands.")},
    {SpriteId::Emblem, 4, markTranslatable("The modes, difficulties and rules.")},
    {SpriteId::Badge, 4, markTranslatable("The modes, difficulties and rules.")},
    {SpriteId::PlayerIcon, 0, markTranslatable("Players 1 to 4.")},
    {SpriteId::Pip, 0, markTranslatable("A round that is not yet won, then one won by each player.")},
    {SpriteId::Trophy, 0, markTranslatable("Beside a new high score.")},
    {SpriteId::Medal, 0, markTranslatable("Marks a level that has been won.")},
    {SpriteId::Award, 5, markTranslatable("The awards on a stage's results.")},
    {SpriteId::LanguageSymbol, 0, markTranslatable("Marks the language option, in white.")},
    {SpriteId::ObjectiveIcon, 0, markTranslatable("One for each objective.")},
    {SpriteId::StoryMedal, 0,
     markTranslatable("For the win, no tank lost and the challenge: each unearned, then earned.")},
    {SpriteId::CityMap, 0, markTranslatable("Story's map.")},
    {SpriteId::Beacon, 0, markTranslatable("On Story's map: dark, then two lit frames.")},
    {SpriteId::StoryPicture, 3, markTranslatable("Story's opening, its seven districts and its ending.")},
    {SpriteId::ChassisTank, 8,
     markTranslatable("The scout, bulwark, hovercraft and tinker of an expedition: a row for each player, "
                      "with two tread frames for each facing.")},
    {SpriteId::Attachment, 16,
     markTranslatable(
         "What upgrades add to a tank, each in four facings. The tank is in the middle 16x16 pixels.")},
    {SpriteId::Pod, 13, markTranslatable("The small parts that upgrades mount on a tank's flanks and tail.")},
    {SpriteId::PlayerShot, 20,
     markTranslatable("A row for each player: an expedition's shell, heavy shell, pellet, boomerang and "
                      "fragment, each in four facings.")},
    {SpriteId::ShotTrail, 4,
     markTranslatable("The trails of ricochet, piercing, seeker, ghost, frost, lightning and explosive "
                      "shots, each in four facings.")},
    {SpriteId::HostileBullet, 4, markTranslatable("An enemy's bullet in an expedition, in four facings.")},
    {SpriteId::Gadget, 24,
     markTranslatable("A row for each player: mine (2), fuse (2), drone (2), blade (2), flame (3), falling "
                      "shell, then sentry, hijacked wreck and base turret in four facings.")},
    {SpriteId::BaseGear, 10,
     markTranslatable("Drawn over the base in an expedition: cracked and burning, then the dome, coil, siren "
                      "and crane, each ready and spent.")},
    {SpriteId::IceShell, 2,
     markTranslatable("Drawn over a frozen enemy. The glint moves between its two frames.")},
    {SpriteId::FriendlyBlast, 3,
     markTranslatable("A player's blast, by age. It is tinted with the player's colour.")},
    {SpriteId::Spark, 8,
     markTranslatable("A star, a snowflake, a plus and a ring, each large and small. They are tinted.")},
    {SpriteId::Heart, 2, markTranslatable("A hit point of the base: full, then lost.")},
    {SpriteId::UpgradePicture, 6, markTranslatable("An expedition's upgrades: a row for each family.")},
    {SpriteId::UpgradeIcon, 6, markTranslatable("An expedition's upgrades: a row for each family.")},
    {SpriteId::RepairPicture, 0, markTranslatable("The repair of the base, offered beside the upgrades.")},
    {SpriteId::ChassisPicture, 0,
     markTranslatable("The standard tank, the scout, the bulwark, the hovercraft and the tinker.")},
    {SpriteId::FamilyIcon, 0,
     markTranslatable("Trickshot, Barrage, Marksman, Brawler, Demolition, Engineer, Control.")},
    {SpriteId::HazardIcon, 0, markTranslatable("The hazards of an expedition's stages.")},
    {SpriteId::PrizeIcon, 0,
     markTranslatable("A risky road's prize: rare upgrades, a free upgrade, a life, a repair, points.")},
    {SpriteId::RoadSign, 0, markTranslatable("The safe and the risky road.")},
    {SpriteId::RouteNode, 0,
     markTranslatable(
         "A stage on an expedition's route: ahead, safe, risky, boss ahead, boss beaten, lost.")},
    {SpriteId::StreakFlame, 0,
     markTranslatable("The streak of daily expeditions: unlit, then two burning frames.")},
    {SpriteId::Padlock, 0, markTranslatable("A locked tank or tier.")},
    {SpriteId::ExpeditionBanner, 0, markTranslatable("The picture of the Expedition menu.")},
    {SpriteId::ExpeditionOutcome, 0, markTranslatable("The end of an expedition: victory, then defeat.")},
    {SpriteId::AchievementIcon, 10,
     markTranslatable("The icon of each achievement, in the order of the achievements screen.")},
    {SpriteId::AchievementIconLocked, 10,
     markTranslatable("The same icons, dimmed, for achievements not yet earned.")},
    {SpriteId::AchievementFrame, 0,
     markTranslatable("The plaque behind an achievement's icon: not earned, earned.")},
    {SpriteId::HeadlineFont, 16, asciiFontText},
    {SpriteId::BoldFont, 16, asciiFontText},
    {SpriteId::TextFont, 32, fullFontText},
    {SpriteId::NarrowFont, 32, fullFontText},
    {SpriteId::HeadlineFontExtra, 12, extraFontText},
    {SpriteId::BoldFontExtra, 12, extraFontText},
    {SpriteId::TextFontExtra, 16, extraFontText},
    {SpriteId::NarrowFontExtra, 16, extraFontText},
    {SpriteId::HeadlineFontMarks, 6, fontMarksText},
    {SpriteId::BoldFontMarks, 6, fontMarksText},
    {SpriteId::TextFontMarks, 0, fontMarksText},
    {SpriteId::NarrowFontMarks, 0, fontMarksText},
});

constexpr auto spriteSlots = [] {
    EnumArray<SpriteId, SkinSlot, spriteCount> slots{};
    const auto setLayout = [&](const SpriteLayout& layout) {
        const SpriteDefinition& sprite = getSpriteDefinition(layout.id);
        slots[layout.id] = {SlotKind::Sprite, sprite.name, layout.description, layout.id,
                            layout.columnCount == 0 ? sprite.frames : layout.columnCount};
    };
    for (const SpriteDefinition& sprite : spriteDefinitions) setLayout({sprite.id, 0, {}});
    for (const SpriteLayout& layout : spriteLayouts) setLayout(layout);
    for (const sim::EnemyKind kind : sim::waveEnemyKinds)
        setLayout({getEnemySpriteId(kind), tankPoseCount, enemyText});
    for (const auto& powerUp : detail::powerUpSprites) {
        setLayout({getPowerUpSpriteId(powerUp.id), 0, markTranslatable("A power-up on the field.")});
        setLayout({getPowerUpIconId(powerUp.id), 0, markTranslatable("A power-up's icon beside the field.")});
    }
    return slots;
}();

} // namespace

std::span<const SkinSlot> getSpriteSlots() {
    return spriteSlots.values;
}

} // namespace tankcity::render
