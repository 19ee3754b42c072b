#!/usr/bin/env bash
# Under a window manager: the close button, resizing and full screen.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
start_window_manager
print_test_level >level

# Sends WM_DELETE_WINDOW.
press_close_button() {
    wmctrl -i -c "$window"
}

start_game level
drive_to_water
press_close_button
wait_for_exit 0
assert_progress_saved
wait_until "the window is destroyed" is_window_destroyed

# Unlike a signal, the first press asks about unsaved changes.
start_game edit new.txt
wait_for_editor
click_at 192 105
wait_until "a click draws bricks" region_has_color 16x16+184+100 $brick
press_close_button
wait_until "a dialog dims the editor" region_lacks_color $editor_brick_button $brick
press_close_button
wait_for_exit 0
wait_until "the window is destroyed" is_window_destroyed

# wait_for_size WIDTHxHEIGHT: the pause cursor is at a different position in each size.
wait_for_size() {
    set_window_size "$1"
    wait_until "the pause menu is drawn at $1" region_has_color $trial_pause_cursor $yellow
}
start_game level
wait_for_play
xdotool key Escape
wait_for_size 384x216
xdotool windowsize "$window" 800 450
wait_for_size 800x450
xdotool key F11
wait_for_size 1280x720
xdotool key F11
wait_for_size 800x450
wmctrl -i -r "$window" -b add,fullscreen
wait_for_size 1280x720
stop_game
assert_json '.window == {width: 800, height: 450} and .fullScreen == false' "$data_directory/settings.json"
