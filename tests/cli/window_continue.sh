#!/usr/bin/env bash
# A saved game continues at the tick where it was closed, even after its level file is deleted.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
unpack_game

continue_game() {
    start_game
    wait_for_title
    xdotool key Return
    wait_until "the pause menu is shown" region_has_color $trial_pause_cursor $yellow
}
get_saved_state() {
    jq -c .state "$data_directory"/runs/*.json
}

start_game --stage 1
drive_to_water
stop_game
assert_progress_saved
first_tick=$(get_saved_state | jq .tick)
rm "$game_directory/levels/campaign/1"

continue_game
xdotool key Escape keydown s
wait_until "the continued game resumes" region_has_color $player1_start $yellow
xdotool keyup s
stop_game
expected_state=$(get_saved_state)
(($(jq .tick <<<"$expected_state") > first_tick)) || fail "the continued game was not saved"

continue_game
stop_game
[[ $(get_saved_state) == "$expected_state" ]] || fail "continuing changed the saved state"

start_game
wait_for_title
xdotool key Escape Return
wait_for_exit 0
