#!/usr/bin/env bash
# The location of the data directory, opening it without a file manager, and binding the ISO <> key.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
print_test_level >level

for value in "" relative; do
    HOME=$scratch/home XDG_DATA_HOME=$value start_game level
    drive_to_water
    stop_game
    data_directory=$scratch/home/.local/share/tankcity assert_progress_saved
    [[ ! -e relative ]] || fail "XDG_DATA_HOME='$value' was used as a path"
    rm -r home
done

# The empty PATH hides xdg-open.
env PATH="$scratch/empty" "$game" --window 384x216 &
attach_to_game
wait_for_title
xdotool key Down Down Down Down Down Return
wait_until "the level browser is shown" region_has_color 60x12+40+40 $yellow_text
region_lacks_color $toast_title $yellow_text || fail "a notice is shown already"
xdotool key Tab
wait_until "the directory's path is shown" region_has_color $toast_title $yellow_text $warning_text

# Options, Keys and buttons, and player 1's Up.
xdotool key Escape Escape Left Return
wait_until "the options are shown" region_has_color 50x12+118+36 $yellow_text
xdotool key Up Return
wait_until "the bindings are shown" region_has_color 4x13+69+44 $yellow
xdotool key Return
wait_until "the game asks for a key" region_has_color 50x9+76+46 $yellow_text
iso_keycode=94
xdotool key $iso_keycode
wait_until "the binding is saved" grep -qs '"up": "nonusbackslash"' "$data_directory/settings.json"
stop_game

start_game level
wait_for_play
xdotool keydown $iso_keycode
wait_until "the ISO key drives player 1" region_has_color $player1_at_water $yellow
xdotool keyup $iso_keycode
stop_game
