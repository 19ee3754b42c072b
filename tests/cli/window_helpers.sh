# shellcheck shell=bash disable=SC2034
# Helpers for the window_*.sh tests, which send real input events to the executable and check its window's pixels.
# Each test has its own X server. A step waits for a visible result, and no input is ever repeated.
source "$(dirname "${BASH_SOURCE[0]}")/assertions.sh"
unset DISPLAY WAYLAND_DISPLAY
export DBUS_SESSION_BUS_ADDRESS=disabled: SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software
export SDL_FRAMEBUFFER_ACCELERATION=0 # otherwise SDL replaces the X window during startup
export SDL_MOUSE_FOCUS_CLICKTHROUGH=1 # otherwise SDL drops a click that closely follows a focus change

data_directory=$XDG_DATA_HOME/tankcity

yellow=FFD84E mint=2EDCAA brick=A4402C
yellow_text=F6D24A warning_text=F69584 # the font's white, tinted

# Regions of the 384x216 virtual screen.
title_cursor=16x28+140+82 pause_cursor=16x12+124+77 trial_pause_cursor=16x12+124+69
editor_brick_button=16x16+25+7 toast_title=140x22+122+0
player1_start=16x16+152+196 player1_at_water=16x16+152+156
player2_start=16x16+216+196 player2_at_water=16x16+216+156

# assert_json FILTER FILE: the jq filter is true for the JSON in FILE.
assert_json() {
    jq -e "$1" "$2" >/dev/null || fail "$1 is false for $2: $(head -c 2000 "$2")"
}

# start_x_server WIDTHxHEIGHT: -displayfd selects a free display atomically, and writes it when the server is ready.
start_x_server() {
    : >display
    Xvfb -displayfd 3 -screen 0 "$1x24" -noreset 3>display 2>x-server.log &
    x_server_pid=$!
    wait_until "the X server starts" grep -q . display
    export DISPLAY
    DISPLAY=:$(<display)
}

# Openbox runs the startup command once it manages the display.
start_window_manager() {
    XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache openbox --sm-disable --startup "touch '$scratch/wm-ready'" &
    wait_until "the window manager starts" test -e wm-ready
}

# find_window TITLE: sets window to the ID of the mapped window with that title.
find_window() {
    window=$(xwininfo -root -tree 2>/dev/null | awk -v name="\"$1\":" 'index($0, name) { print $1 }')
    [[ -n $window && $(xwininfo -id "$window" 2>/dev/null) == *IsViewable* ]]
}

# Sets pid and window for the game that was last started in the background.
attach_to_game() {
    pid=$!
    wait_until "the game's window opens" find_window "Tank City"
    xdotool windowfocus --sync "$window"
}

# start_game ARGUMENT...: the window is the size of the virtual screen.
start_game() {
    "$game" "$@" --window 384x216 &
    attach_to_game
}

# wait_for_exit EXPECTED_STATUS
wait_for_exit() {
    local expected=$1 status=0
    wait_until "the game exits" has_exited "$pid"
    wait "$pid" || status=$?
    ((status == expected)) || fail "the exit status is $status, expected $expected"
}

stop_game() {
    kill -TERM "$pid"
    wait_for_exit 0
    wait_until "the window is destroyed" is_window_destroyed
}

is_window_destroyed() {
    ! xwininfo -id "$window" &>/dev/null
}

# set_window_size WIDTHxHEIGHT: sets the mapping from the virtual screen's coordinates, which the functions below
# take. It is that of the default scaling, `fitted`, and scale is in thousandths.
set_window_size() {
    local width=${1%x*} height=${1#*x}
    scale=$((width * 216 < height * 384 ? width * 1000 / 384 : height * 1000 / 216))
    screen_left=$(((width - 384 * scale / 1000) / 2)) screen_top=$(((height - 216 * scale / 1000) / 2))
}
set_window_size 384x216

# move_mouse X Y
move_mouse() {
    xdotool mousemove --window "$window" $((screen_left + $1 * scale / 1000)) $((screen_top + $2 * scale / 1000))
}

# click_at X Y [BUTTON]
click_at() {
    move_mouse "$1" "$2"
    xdotool click "${3:-1}"
}

# get_region_colors REGION: prints each distinct color as RRGGBB, sorted.
get_region_colors() {
    local width height x y
    IFS=x+ read -r width height x y <<<"$1"
    local crop=$((width * scale / 1000))x$((height * scale / 1000))
    crop+=+$((screen_left + x * scale / 1000))+$((screen_top + y * scale / 1000))
    import -silent -window "$window" -crop "$crop" -depth 8 -format %c histogram:info:- |
        grep -oP '#\K[0-9A-F]{6}' | sort
}

# region_has_color REGION COLOR...: the region has at least one of the colors.
region_has_color() {
    local colors color
    colors=$(get_region_colors "$1") || return
    for color in "${@:2}"; do [[ $colors != *"$color"* ]] || return 0; done
    return 1
}

# region_lacks_color REGION COLOR: like region_has_color, it is false if the window cannot be read.
region_lacks_color() {
    local colors
    colors=$(get_region_colors "$1") && [[ $colors != *"$2"* ]]
}

# Prints a level whose only entry is sealed, so that nothing changes without input. Each player can drive up as far
# as the water, and shoot across it at two bricks.
print_test_level() {
    printf '%s.......................\n' '*.@' '..@' '@@@'
    print_rows 7 ..........................
    echo '........##......##........'
    print_rows 3 ..........................
    print_rows 2 @@@@@@@@..@@@@@@..@@@@@@@@
    print_rows 2 ..........................
    echo '@@@@@@@@~~@@@@@@~~@@@@@@@@'
    print_rows 7 ..........................
}

# Points game at a copy in game_directory, whose campaign is the test level.
unpack_game() {
    game_directory="$scratch/Jörg's games"
    mkdir -p "$game_directory/levels/campaign"
    cp -r "$game" "$(dirname "$game")/fonts" "$checkout/assets" "$game_directory/"
    print_test_level >"$game_directory/levels/campaign/1"
    game=$game_directory/tankcity
}

wait_for_title() {
    wait_until "the title screen is shown" region_has_color $title_cursor $yellow
}

wait_for_editor() {
    wait_until "the editor is shown" region_has_color $editor_brick_button $brick
}

# The stage intro's curtain has full-width stripes in player 1's color, so wait until they have left the window.
wait_for_play() {
    wait_until "the stage intro or player 1's panel is shown" region_has_color 40x16+16+104 $yellow
    wait_until "the stage intro ends" region_lacks_color 16x216+0+0 $yellow
}

# For the test level.
drive_to_water() {
    wait_for_play
    wait_until "player 1 spawns" region_has_color $player1_start $yellow
    xdotool keydown w
    wait_until "W drives player 1 to the water" region_has_color $player1_at_water $yellow
    xdotool keyup w
}

# Checks the result of drive_to_water in the only saved game.
assert_progress_saved() {
    local saves=("$data_directory"/runs/*.json)
    ((${#saves[@]} == 1)) || fail "expected 1 saved game, found ${#saves[@]}"
    assert_json '.state.players[0].position.y < 168' "${saves[0]}"
}
