#!/usr/bin/env bash
# tankcity.exe as Explorer starts it: alone, and with a replay or a pack that is dropped on it.
source "$(dirname "$0")/wine.sh"
source "$windows_tests/../cli/window_helpers.sh"
start_x_server 1280x720
start_window_manager
unpack_package
start_wine
game=$windows_gui_game
rm -r "$package_directory"/levels/{story,campaign/*} # the title then starts on the classic campaign
print_test_level >"$package_directory/levels/campaign/1"

# As Alt+F4 does.
close_game() {
    wmctrl -i -c "$window"
    wait_for_exit 0
    wait_until "the window is destroyed" is_window_destroyed
}

start_game 2>errors
wait_for_title
xdotool key space space # opens the lobby, and starts
drive_to_water
has_screenshot() {
    [[ $(identify -format %wx%h "$data_directory"/screenshots/*.png 2>&1) == 384x216 ]]
}
xdotool key F12
wait_until "F12 saves a screenshot" has_screenshot
close_game
assert_progress_saved
[[ ! -s errors ]] || fail "the game printed: $(<errors)"

cp "$checkout/tests/replays/river-alone.tankreplay" 回放.tankreplay
start_game "$(winepath --windows 回放.tankreplay)"
wait_until "the replay is shown" region_has_color 208x208+88+4 $brick
close_game

game=$windows_game assert_exit 0 "" pack "$package_directory/levels/campaign" -o 关卡包.zip
start_game "$(winepath --windows 关卡包.zip)" --language zh_CN
drive_to_water
close_game

"$game" missing 2>/dev/null &
wait_until "an error opens a dialog" find_window "Tank City cannot open a file"
pid=$!
wmctrl -i -c "$window"
wait_for_exit 1
