#include "app/screen_families.hpp"

#include <array>

namespace tankcity::test {
namespace {

constexpr std::string_view sampleName = "Wilhelmina";

constexpr auto messageFamilies = std::to_array<MessageFamily>({
    // Boxes that screen_box_samples.cpp draws.
    {"toast", "Undone",
     "{} sound cannot be played|A bad file was left out*|{} bad file was left out*|"
     "{} skin file not used*|Nothing is selected|The entry was in use|The level cannot be*|"
     "The pack cannot be*|This cannot be restored|This cannot be saved|This cannot be undone|"
     "The order cannot be saved|Saved in the skin|Removed from the skin",
     sampleName},
    {"toast", "Another copy of Tank City has it open.",
     "@src/io/|@include/tankcity/io/|@src/core/|@src/platform/|@src/store/|"
     "@src/match/replay.cpp|@src/match/versioned_json.cpp|"
     "@include/tankcity/match/json_serializer.hpp|@src/render/sprite_atlas.cpp|@src/level/|"
     "!@src/level/generator/|@src/editor/edit_messages.cpp|@src/editor/tool_controller.cpp|"
     "@src/editor/level_document.cpp|@src/ui/level_paste.cpp|@src/app/game_offer.cpp|"
     "@src/app/input_devices.cpp|{} in all. Saving makes a new file.|"
     "Drag out a box with Select first.|the level has been edited since|Adding {}|Moving {}|"
     "Renaming {}|Deleting {}|Changing *|no sprite is *|{} now replaces {}.|To restore {}*|"
     "New paint: {}|@src/ui/skin_directory.cpp|@src/ui/skin_file.cpp",
     sampleName},
    {"hud_toast", "Undone",
     "Only {} tank was free|{} is watching|The level's file has changed*|{} has left|"
     "{} is back|{} lost the connection|The report was not saved|The screenshot was not saved|"
     "The achievements were not saved|The replay was not saved|The game was not saved|"
     "The game was not removed|The scores were not saved|The settings were not saved",
     sampleName},
    {"level_error", "the file is empty",
     "@src/level/|!@src/level/generator/|@src/store/level_file.cpp|@src/core/|"
     "@src/io/system_error_text.cpp",
     "1234"},
    {"level_warning", "the file is empty",
     "@src/level/base_warnings.cpp|@src/level/author_time_line.cpp|@src/match/author_run.cpp", "1234"},
    {"level_warning", "warning: {}", "warning {} of {}: {}"},
    {"skin_problem", "not a regular file",
     "@src/ui/skin_directory.cpp|@src/ui/skin_file.cpp|@src/platform/|@src/io/system_error_text.cpp", "1234"},
    {"dialog_box", "This level has changes that are not saved.",
     "Something else has written*|The level was not saved, but*|Saved as a new level, {}*|"
     "your levels folder|This level's file was deleted*|Work from {} was never saved: {}|"
     "You won in {}. Replace*|You won in {}. This level*|Remove the author's time?*|"
     "The run is saved. You will*|Installing adds it*|You already have version*|"
     "This pack is already installed.|End this game for everyone?|{} file was left out: {}|"
     "The pack has changed since*|Delete '{}' for good?|Close the lobby?*|Remove {}? From*|"
     "{} ({}).|New to Tank City?*|Leave this online game?|Your records|Change {}:",
     sampleName},
    {"dialog_box", "SAVE THEM",
     "OVERWRITE IT|KEEP EDITING|SAVE OUTSIDE THE PACK|BRING IT BACK|ASK ME NEXT TIME|"
     "THROW IT AWAY|NO, LEAVE IT|YES, USE MY TIME|REMOVE IT|KEEP PLAYING|INSTALL AND PLAY|"
     "UPDATE*|KEEP BOTH|END IT|DELETE IT|REMOVE|TRY AGAIN|GO BACK|QUIT WITHOUT SAVING|"
     "PLAY THE TUTORIAL|NO, THANKS|USE ONE OF THE GAME'S|COPY IT TO PAINT OVER|"
     "SAY WHAT IT REPLACES|ADD A FILE|RESTORE THE LAST FILE|OPEN THE SKIN'S FOLDER|"
     "EXPORT THE TEMPLATE|CANCEL THE TEST|HIDE HEAT MAP|SHOW HEAT MAP|COPY SELECTION|"
     "CUT SELECTION"},
    {"dialog_box", "This level has changes that are not saved.", "Saves to {}*|Saves as the last level of {}",
     sampleName},
    {"prompt_box", "The new pack's title",
     "The level's new name|The title of your copy|Who made it?|The version, such as 1.2|"
     "What is the pack about?|Paste or type the file's path."},
    {"prompt_box", "My pack", "{} copy|This cannot be empty.", sampleName},
    {"picker_box", "COPY TO A PACK", "MOVE TO A PACK"},
    {"picker_box", "In no pack", "pack, {}|level, from {}|version {}|from the clipboard", sampleName},
    {"command_box", "Watch the author",
     "Replace older version|Edit this pack|Undo *|Give it a legend|Testing: {}%|Sorting..."},
    {"command_box", "see the time to beat",
     "see what this pack replaces|keep only this version|say what each symbol is|"
     "stop the test|put it here|add, reorder, test and export"},

    // The editor.
    {"editor", "Drag. The right button erases.",
     "@include/tankcity/editor/tools.hpp|Destroying *|It turns and fires at players.|"
     "Its arrival at the base wins.|A second base to defend.|It stays until it is collected.|"
     "Draw keeps it, erase cancels.|Drag it*|An arena has no enemies.|"
     "Eight entries is the most."},
    {"editor", "A marked player is sealed in.",
     "What is marked is cut off*|The convoy has no route to the base.|"
     "No shot can reach a marked*|The marked players and entries are cut off."},
    {"editor", "Half-turn only: four-way needs the width and height both even or both odd.",
     "A press swaps it, and a drag moves it.|Add a switch, or the gates never "
     "open.|@src/editor/edit_messages.cpp"},
    {"playtest_result", "run {} of {}", "difficulty {}|before edits|no run won", "100"},
    {"playtest_result", "run {} of {}", "in {}", "10:00"},
    {"editor", "Report", "Cancel"},
    {"", "Objective: destroy every enemy.", "Objective: *"},
    {"wave_schedule", "With \"any\", enemies use each entry in turn.",
     "The number of enemies in this run.|This run and all later runs*"},
    {"level_settings", "barrel kills", "all power-ups"},
    {"level_settings", "winter", "desert|foundry|fortress|village|meadow|snowfield|dunes"},
    {"editor", "no file yet", "saved"},
    {"playtest_report", "TRIVIAL", "EASY|MEDIUM|HARD|BRUTAL|UNWINNABLE|WON {}/{}"},
    {"playtest_report", "typical time to win", "typical time|1P's win rate"},
    {"playtest_report", "win rate", "win rate on {}|about {} of {}, so far|no run was won"},
    {"playtest_report", "won",
     "1P won|base shot|1P's base was shot|out of lives|no progress|2P won on time|ally lost"},
    {"toast", "Undone", "Player 1 won {1} of {0} run"},
    {"level_settings", "\"{}\" is not from {} to {}. Type another value.",
     "Type seconds, or a time*|Type a number from*", "1234"},
    {"enemy_list", "Number {}. Stamp past the end to make the list longer.", "Number {}, *"},
    {"level_settings", "In cells: a tank is two wide.",
     "A level has one objective*|Play in the editor and win*|The challenge's time limit*"},

    // Play and its results.
    {"", "Untouched", "Top gun|Sure shot|Collector|Guardian|Wrecker|Explorer|Rapid fire|Raider|Good sport"},
    {"", "0 deaths", "{} kill|{}% hit|{} power-up|{} save|{} brick|{} block|{} shot|{} base"},
    {"stage_results", "basic", "OTHERS"},
    {"stage_results", "A new best score!", "A new best*"},
    {"", "Protect the convoy", "Clear the convoy's way"},
    {"", "Escort {}%", "Clear its way"},
    {"", "nearer a base", "most kills"},
    {"", "RESTART STAGE", "RESTART ROUND|QUIT TO MAP|QUIT"},
    {"", "PLAY THIS STAGE AGAIN", "PLAY THIS SEED AGAIN"},
    {"game_over", "A new best score!",
     "Lost on stage {}|Stage {}: a new best score!|The match took {} round|The city is safe!"},
    {"round_result", "{} destroyed the base of {}.", "Time ran out*|{} destroyed their own base."},
    {"", "{} faster!",
     "{} slower|the same time|solo only|unassisted only|new tank only|classic only|"
     "1990 rules only|on easy only|on hard only|on normal only",
     "0:12.3"},
    {"", "NEW BEST SCORE", "TOP TEN"},
    {"", "Drive up the lane.",
     "Shoot your way through*|Take the star.*|Here they come!*|Well done. The city*"},
    {"", "best {}", "best {} (assisted)", "123400"},
    {"", "Keep the base alive", "@src/render/boss_text.cpp"},
    {"playfield", "RAID COMPLETE", "BOSS DEFEATED|OUTPOST HELD"},

    // Expedition.
    {"", "STAGE {} CLEAR", "ACT {} CLEAR"},
    {"", "No damage", "As good as new|Wall and hearts|Already taken"},
    {"", "An extra life", "A free base repair"},
    {"", "Demolishers", "Black ice"},
    {"", "Steer, fire to take", "A tie: chosen at random|Waiting for the others|Steer, fire to vote"},
    {"daily_expedition", "January",
     "February|March|April|May|June|July|August|September|October|November|December"},
    {"daily_expedition", "PLAY", "PRACTISE"},
    {"", "Your first try counts. No rewind, no restart.", "Today's try is used*"},
    {"", "Today's twist awaits. Your first try counts.", "See today's result*"},
    {"daily_expedition", "DAILY EXPEDITION", "DAILY PRACTICE"},
    {"expedition_end", "SIGN TOP TEN", "TO THE LOBBY"},
    {"expedition_end", "Unlocked: {}", "This was practice.|A streak of {} day|Your best run at this tier!"},

    // Menus.
    {"title", "Defend the city, stage by stage. 1 to 4 players.",
     "Relight the city's beacons.*|No stages were found*"},
    {"", "Two teams, with a base each. First to three rounds wins.",
     "Destroy every enemy before*|Four bases. The last*|Relight the city's seven*|"
     "Build your own tank on a run*|The same expedition for everyone*"},
    {"", "2 AGAINST 2", "FREE-FOR-ALL"},
    {"setup", "The computer gives you a fair fight.",
     "The computer is slow*|Nobody can hurt their own base.|"
     "Each round is played in the next arena.|Two more power-ups*"},
    {"setup", "{} OF {}", "ALL {} IN TURN|{} OF {}+"},
    {"setup", "stages", "arenas"},
    {"setup", "PEOPLE APART", "PEOPLE TOGETHER"},
    {"", "CHOOSE A STAGE", "CHOOSE AN ARENA"},
    {"", "1 player", "1P against 2P|1P against CPU|4 players|{1} + {0} computer", "2"},
    {"", "guard", "follow"},
    {"replay_viewer", "speed {}", "tick {}", "12345"},
    {"statistics", "Beam", "Flames|Blasts|Ramming|Blades|Lightning"},
    {"statistics", "{}m {:02}s", "{}h {:02}m|{} h|{}k|{}M|{}G"},
    {"level_browser", "Install a pack", "Edit this pack|Nothing found"},
    {"", "pack of {}", "no levels yet|{} of {} cleared"},
    {"level_browser", "{} enemy", "survive {}|{} depot|boss fight|escort|hold|arena"},
    {"", "Add to {}", "{} added to {}"},
    {"skin", "built in", "replaced"},
    {"story_map", "TOWN", "RIVER|FOREST|WINTER|DESERT|FOUNDRY"},
    {"high_scores", "Classic: {}",
     "Duel, all arenas: {}|Duel in {}: {}|Free-for-all, all arenas: {}|Free-for-all in {}: {}|"
     "2 against 2, all arenas: {}|2 against 2 in {}: {}|"
     "Expedition, tier {}: {}|Daily expeditions: {}|Endless: {}",
     sampleName},
    {"legend", "Ground", "Enemy entry|Player 1|Player 2|Player 3|Player 4|Top steel|Right steel|Low steel"},
    {"legend", "Choose a row on the left to answer it.", "What is a space? The grid has {}.", "1234"},
    {"legend", "next question", "save and play"},
    {"stage_select", "select", "chapter"},
    {"replay_viewer", "pause", "play"},
    {"level_browser", "A zip you were sent", "Add, reorder, export|Why not make it?"},
    {"bindings", "Space", "Escape|Delete|Shift|Left Ctrl|Left Shift|Left Alt|Right Alt"},
    {"skin", "You hear the game's own", "You hear this skin's file"},
    {"skin", "not used", "A sheet of {} sprite"},
    {"", "Crossroads", "@levels/arenas/"},
    {"stage_intro", "start", "Practice run"},

    // Online.
    {"online_join", "The code has a wrong character. Check it, or paste it.", "The code is from a newer*"},
    {"", "Open at {}.",
     "This computer is on no local network.|Asking it to forward the port...|It forwards {}.|"
     "It refused to forward the port.|It is behind another router*|Connected to {}.|"
     "{} is full.|Connecting to {}...|{}, if that port is open.|{:.32} was not found.",
     "203.0.113.200:20000"},
    {"online_invite", "LAN", "name"},
    {"online_invite",
     "Only this network can join. To invite friends from elsewhere, leave the lobby, and host for the "
     "internet.",
     "Anyone who has the code can join*|Friends can join if UDP port*|The code is copied.*", "20000"},
    {"", "Friends on this network can join, or start without them.",
     "Send the code to your friends*|The code is copied.*|A stage is in progress.*|"
     "Everyone is ready.*|Waiting for the host to start.|Waiting for the other players.|"
     "Brings everyone back here*"},
    {"online_choice_menu", "Time left to choose: {} s", "The game is not paused|Reconnecting..."},
    {"", "READY?", "YOU ARE READY"},
    {"", "Choose the game", "End this game"},
    {"", "No spectators", "Watching: {}", sampleName},
    {"", "1 VS 1", "2 VS 2 APART|TOGETHER|WATCHING"},
    {"", "Today's run", "{} arena in turn"},
    {"", "{} ms direct", "{} ms relay|no signal", "123"},
    {"", "{} asks to join", "{} asks to watch", sampleName},
    {"", "asks to join with {} player", "asks to watch"},
    {"", "not ready yet", "not connected"},
    {"online_lobby", "copy the code", "not ready"},
    {"online_join", "{} player", "other version"},
    {"", "CONNECTING", "WAITING FOR THE HOST"},
    {"", "Trying every route to the host.", "The host has been asked to let you in."},
    {"", "Any level or pack. Guests get its levels.", "Continue an expedition together."},
    {"online_play", "HOW TO PLAY", "JOIN IN"},

    // The cause of a loss, and the labels on the playfield.
    {"", "a basic tank",
     "a forest fire|a mine|a piston|a falling bridge|thin ice|deep water|a fast tank|"
     "a power tank|an armour tank|a bulldozer|a depot|the boss|an amphibian|an ambusher|"
     "a torch|a plough|a burrower|a minelayer|a repairer|a mortar|a turret|an exploding barrel"},
    {"stage_results", "The base was destroyed by {}.",
     "The convoy was lost to {}.|The outpost was destroyed by {}.|"
     "The last life was lost to {}.",
     "an exploding barrel"},
    {"play", "GAME OVER", "CONVOY LOST|OUTPOST LOST"},
    {"playfield", "FAST SHOTS", "GRENADE|ARMOUR|STUNNED|NO WALL|BOAT|BIG GUN"},
});

} // namespace

std::span<const MessageFamily> getMessageFamilies() {
    return messageFamilies;
}

std::string_view getExemptMessagePatterns() {
    return "Tank City cannot run"; // the title of the system's error dialog
}

} // namespace tankcity::test
