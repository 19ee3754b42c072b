#!/usr/bin/env bash
# Two players on one keyboard, the pause menu, a screenshot, and the recorded replay.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
unpack_game

start_game
wait_for_title
xdotool key space Return space # opens the lobby, joins, and starts
wait_until "player 2 spawns" region_has_color $player2_start $mint
drive_to_water
region_has_color $player2_start $mint || fail "W moved player 2"
xdotool keydown Up
wait_until "the up arrow drives player 2" region_has_color $player2_at_water $mint
xdotool keyup Up

# An explosion can hide bricks that remain, but a bullet passes only once they are all destroyed.
for x in 152 216; do region_has_color 16x8+$x+84 $brick || fail "there are no bricks at x=$x"; done
xdotool keydown space keydown Control_R
for x in 152 216; do wait_until "a bullet passes the bricks at x=$x" region_has_color 16x48+$x+4 $yellow; done
xdotool keyup space keyup Control_R

xdotool key Escape
wait_until "Esc dims the field" region_lacks_color $player1_at_water $yellow
wait_until "the pause menu is shown" region_has_color $pause_cursor $yellow
has_screenshot() {
    [[ $(identify -format %wx%h "$data_directory"/screenshots/*.png 2>&1) == 384x216 ]]
}
xdotool key F12
wait_until "F12 saves a screenshot" has_screenshot

# The mouse is exempt from the input lockout that follows two-player play.
click_at 190 158
wait_for_title
click_at 342 206
wait_for_exit 0
wait_until "the window is destroyed" is_window_destroyed
xdotool mousemove 0 0

replays=("$data_directory"/replays/recent/*.tankreplay)
assert_exit 0 "" replay "${replays[0]}" --verify
assert_json '.bricks == 0 and (.players | map(.x)) == [64, 128] and all(.players[]; .y < 168)' out

start_game "${replays[0]}"
xdotool key Return # pauses, so that only the seek can reach the end
wait_until "the replay is shown" region_has_color 208x208+88+4 $brick $mint
click_at 382 213
wait_until "a click on the timeline seeks to the end" region_has_color $player2_at_water $mint
stop_game
