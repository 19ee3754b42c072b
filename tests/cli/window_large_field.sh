#!/usr/bin/env bash
# The pause menu over a field that is larger than the canvas is where it is over a small one.
source "$(dirname "$0")/window_helpers.sh"
{
    echo 'size: 64x64'
    print_rows 64 "$(printf '.%.0s' {1..64})"
} | sed '2s/^.../*.@/; 3s/^.../..@/; 4s/^.../@@@/' >large

for size in 1366x768 3440x1440; do
    start_x_server $size
    set_window_size $size
    "$game" large --window $size &
    attach_to_game
    wait_for_play
    xdotool key Escape
    wait_until "the pause cursor is on the first row at $size" region_has_color $trial_pause_cursor $yellow
    # A misplaced menu could cover that region by chance, but would not also follow the mouse.
    move_mouse 190 165
    wait_until "the pause cursor is on the last row at $size" region_has_color 16x12+124+159 $yellow
    region_lacks_color 130x86+124+69 $yellow || fail "another row is selected at $size"
    stop_game
done
