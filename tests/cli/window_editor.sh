#!/usr/bin/env bash
# The editor: drawing with the mouse, saving, playing, undo, zoom, and recovery after the X server is lost.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
{
    printf '%s.......................\n' '*.@' '..@' '@@@'
    print_rows 23 ..........................
} >drawn.txt

draw_wall() {
    wait_for_editor
    move_mouse 125 105
    xdotool mousedown 1
    move_mouse 260 105
    xdotool mouseup 1
    wait_until "a drag draws bricks" region_has_color 16x16+184+100 $brick
}

start_game edit drawn.txt
draw_wall
click_at 192 105 3
xdotool key ctrl+s
wait_until "Ctrl+S saves the drawing" grep -qsx '....########..########....' drawn.txt
xdotool key p
wait_until "P leaves the editor" region_lacks_color $editor_brick_button $brick
xdotool keydown w
wait_until "the level is played" region_has_color 16x16+152+116 $yellow
xdotool keyup w key Escape
wait_for_editor
xdotool key ctrl+z ctrl+s
wait_until "undo restores the erased bricks" grep -qsx '....##################....' drawn.txt
# At twice the scale, a drag of 180 pixels reaches the map's top left.
move_mouse 100 15
xdotool click 4
wait_until "the zoom moves the wall" region_lacks_color 16x16+140+100 $brick
xdotool mousedown 2
move_mouse 280 195
xdotool mouseup 2
click_at 200 20
xdotool key ctrl+s
wait_until "a click after a zoom and a pan draws under the pointer" grep -qsx '..@...##..................' drawn.txt
stop_game

start_game edit new.txt
draw_wall
kill -TERM "$x_server_pid"
wait_for_exit 1
grep -qF '....##################....' "$data_directory"/drafts/*.json || fail "the unsaved drawing was lost"
