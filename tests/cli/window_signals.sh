#!/usr/bin/env bash
# Signals, a broken standard error and a lost X server do not lose progress.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
print_test_level >level

for signal in TERM HUP; do
    rm -rf "$data_directory"
    env --default-signal=HUP "$game" level --window 384x216 &
    attach_to_game
    drive_to_water
    kill -"$signal" "$pid"
    wait_for_exit 0
    assert_progress_saved
    wait_until "the window is destroyed" is_window_destroyed
done

# The game must still respond to input after the signal.
nohup "$game" level --window 384x216 >/dev/null &
attach_to_game
kill -HUP "$pid"
drive_to_water
stop_game

# With no sound device the game writes to standard error: a pipe with no reader, a full device, or a closed descriptor.
mkfifo pipe
# shellcheck disable=SC2094 # descriptor 4 is the reader that lets the open of descriptor 5 return
exec 4<>pipe 5>pipe 4<&- 6>/dev/full
for descriptor in 5 6 -; do
    rm -r "$data_directory"
    SDL_AUDIODRIVER=missing env --default-signal=PIPE "$game" level --window 384x216 2>&"$descriptor" &
    attach_to_game
    drive_to_water
    stop_game
    assert_progress_saved
done

rm -r "$data_directory"
start_game level
drive_to_water
kill -TERM "$x_server_pid"
wait_for_exit 1
assert_progress_saved
# Unlike the saved game, which is also written during play, the replay is written only on closing.
assert_exit 0 "" replay "$data_directory"/replays/recent/*.tankreplay --verify
assert_json '.players[0].y < 168' out
