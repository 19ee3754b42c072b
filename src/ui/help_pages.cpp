#include "tankcity/ui/help_pages.hpp"

#include "tankcity/core/translation.hpp"

namespace tankcity::ui {

std::span<const HelpPage> getHelpPages() {
    using namespace render;
    using sim::EnemyKind;
    constexpr TankPose facingDown{Direction::Down};
    static constexpr std::array helpPages{
        HelpPage{markTranslatable("TERRAIN"),
                 {{
                     {sim::Terrain::Brick, markTranslatable("Brick"),
                      markTranslatable("Any shot wears it away, so dig your own roads.")},
                     {sim::Terrain::Steel, markTranslatable("Steel"),
                      markTranslatable("Only a tank with three stars can break it.")},
                     {sim::Terrain::Water, markTranslatable("Water"),
                      markTranslatable("Tanks cannot cross it. Shots fly over.")},
                     {sim::Terrain::Forest, markTranslatable("Forest"),
                      markTranslatable("It hides all tanks and shots.")},
                     {sim::Terrain::Ice, markTranslatable("Ice"),
                      markTranslatable("Your tank slides on when you let go.")},
                     {getSprite(SpriteId::Base), markTranslatable("Your base"),
                      markTranslatable("One hit ends the game, even from you.")},
                 }}},
        HelpPage{markTranslatable("ENEMIES"),
                 {{
                     {getEnemySprite(EnemyKind::Basic, facingDown), markTranslatable("Basic: 100"),
                      markTranslatable("Slow, with slow shots.")},
                     {getEnemySprite(EnemyKind::Fast, facingDown), markTranslatable("Fast: 200"),
                      markTranslatable("Faster than you. Do not let it slip past.")},
                     {getEnemySprite(EnemyKind::Power, facingDown), markTranslatable("Power: 300"),
                      markTranslatable("Its shots fly twice as fast.")},
                     {getEnemySprite(EnemyKind::Armour, facingDown), markTranslatable("Armour: 400"),
                      markTranslatable("It takes four hits, and shows each one.")},
                     {getEnemySprite(EnemyKind::Basic, facingDown, 0, Flash::On), markTranslatable("Carrier"),
                      markTranslatable("It flashes. Hit it, and a power-up appears.")},
                     {getSprite(SpriteId::Sparkle, 3), markTranslatable("Sparkle"),
                      markTranslatable("A tank is about to arrive here.")},
                 }}},
        HelpPage{markTranslatable("POWER-UPS"),
                 {{
                     {getPowerUpSprite(sim::PowerUpKind::Star), markTranslatable("Star"),
                      markTranslatable("A better gun, up to three times.")},
                     {getPowerUpSprite(sim::PowerUpKind::Grenade), markTranslatable("Grenade"),
                      markTranslatable("Destroys every enemy on the field.")},
                     {getPowerUpSprite(sim::PowerUpKind::Helmet), markTranslatable("Helmet"),
                      markTranslatable("A shield for ten seconds.")},
                     {getPowerUpSprite(sim::PowerUpKind::Clock), markTranslatable("Clock"),
                      markTranslatable("Enemies stand still for ten seconds.")},
                     {getPowerUpSprite(sim::PowerUpKind::Shovel), markTranslatable("Shovel"),
                      markTranslatable("Your base's wall is steel for 20 seconds.")},
                     {getPowerUpSprite(sim::PowerUpKind::Tank), markTranslatable("Tank"),
                      markTranslatable("One more life, as at 20,000 points.")},
                 }}},
        HelpPage{markTranslatable("WAYS TO PLAY"),
                 {{
                     {getBadgeSprite(ModeIcon::Easy), markTranslatable("Easy"),
                      markTranslatable("Nine lives each stage, and calm enemies.")},
                     {getSprite(SpriteId::Base), markTranslatable("On Easy"),
                      markTranslatable("Your own shots spare your base and its wall.")},
                     {getBadgeSprite(ModeIcon::Hard), markTranslatable("Hard"),
                      markTranslatable("Enemies find their way, and come from the side.")},
                     {getSprite(SpriteId::Alert), markTranslatable("On Hard"),
                      markTranslatable("It has seen you, and is about to fire. Move!")},
                     {getBadgeSprite(ModeIcon::Endless), markTranslatable("Endless"),
                      markTranslatable("Ever harder stages. Give a friend your seed.")},
                     {getBadgeSprite(ModeIcon::Today), markTranslatable("Today's run"),
                      markTranslatable("The date is its seed, so all play the same run.")},
                 }}},
        HelpPage{markTranslatable("1990 RULES"),
                 {{
                     {getPowerUpSprite(sim::PowerUpKind::Boat), markTranslatable("Boat"),
                      markTranslatable("Cross water. It takes one hit for you.")},
                     {getPowerUpSprite(sim::PowerUpKind::Gun), markTranslatable("Gun"),
                      markTranslatable("Three stars at once.")},
                     {getPowerUpSprite(sim::PowerUpKind::Star), markTranslatable("Three stars"),
                      markTranslatable("A hit costs you a star, and not a life.")},
                     {getGearSprite(GearIcon::Axe), markTranslatable("A fourth"),
                      markTranslatable("Your shots fell trees, until you are hit.")},
                     {getBadgeSprite(ModeIcon::Tank1990), markTranslatable("Be quick"),
                      markTranslatable("Enemies take power-ups, and turn them on you.")},
                     {getSprite(SpriteId::EnemyGear, 2), markTranslatable("Their gear"),
                      markTranslatable("Plates, boat and gun each cost you a shot.")},
                 }}},
        HelpPage{
            markTranslatable("DUEL"),
            {{
                {getBadgeSprite(ModeIcon::Duel), markTranslatable("First to three"),
                 markTranslatable("Shoot your rival's base to win a round.")},
                {getSprite(SpriteId::Sparkle, 3), markTranslatable("No lives"),
                 markTranslatable("A destroyed tank is back in two seconds.")},
                {getPowerUpSprite(sim::PowerUpKind::Grenade), markTranslatable("Grenade"),
                 markTranslatable("It hits your rival.")},
                {getPowerUpSprite(sim::PowerUpKind::Clock), markTranslatable("Clock"),
                 markTranslatable("It stuns your rival.")},
                {sim::Terrain::Brick, markTranslatable("At 0:30"),
                 markTranslatable("Both bases lose their walls.")},
                {getSprite(SpriteId::Medal), markTranslatable("At 0:00"),
                 markTranslatable("Most kills wins, or else who is further forward. A dead heat is tossed.")},
            }},
            sim::GameMode::Duel},
    };
    return helpPages;
}

} // namespace tankcity::ui
