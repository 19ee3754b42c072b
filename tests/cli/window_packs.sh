#!/usr/bin/env bash
# Packs: making, reordering and exporting one, and installing and updating it in a second data directory.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
unpack_game
cp "$game_directory/levels/campaign/"{1,2}
mkdir -p "$scratch/home/Downloads"
export HOME=$scratch/home XDG_CONFIG_HOME=$scratch/config

list_roster=120x10+226+179 first_button=40x1+330+37 second_button=40x1+330+52 dialog_title=60x24+100+38
manifest=$data_directory/levels/gift/pack.txt

open_level_list() {
    wait_for_title
    xdotool key End Up Return
    wait_until "the level list is shown" region_has_color $list_roster $yellow $yellow_text
}

# The files are 1.txt and 2.txt.
is_second_level_first() {
    [[ $(grep -o '[12]\.txt' "$manifest" | head -1) == 2.txt ]]
}

start_game
open_level_list
xdotool key End Up Return
wait_until "the prompt for a title dims the list" region_lacks_color $list_roster $yellow_text
xdotool type Gift
xdotool key Return
wait_until "the pack editor is shown" region_has_color $first_button $yellow
xdotool key Down Return Return Return Down Return F2
wait_until "the second level is copied" test -f "${manifest%/*}/2.txt"
wait_until "the pack editor is shown again" region_has_color $second_button $yellow
# SDL 3 drops a click that comes with the pointer's entry, and reports no movement for that entry.
move_mouse 120 50
move_mouse 120 52
wait_until "the pointer moves the focus to the levels" region_lacks_color $second_button $yellow
xdotool mousedown 1
move_mouse 120 82
xdotool mouseup 1
wait_until "a drag reorders the levels" is_second_level_first
click_at 300 134
wait_until "the pack is exported" test -f "$data_directory/exports/gift-1.zip"
stop_game
cp "$data_directory/exports/gift-1.zip" "$HOME/Downloads"
sed -i 's/^version:.*/version: 2/' "$manifest"
"$game" pack "${manifest%/*}" -o gift-2.zip

export XDG_DATA_HOME=$scratch/friend
installed_zip=$XDG_DATA_HOME/tankcity/levels/gift.zip
start_game
open_level_list
xdotool key End Return Return Return
wait_until "the downloaded zip is installed" cmp -s "$HOME/Downloads/gift-1.zip" "$installed_zip"
wait_for_play
stop_game

start_game gift-2.zip
wait_until "the update is offered" region_has_color $dialog_title $yellow_text
xdotool key Return
wait_until "the update replaces the installed zip" cmp -s gift-2.zip "$installed_zip"
wait_for_play
stop_game
