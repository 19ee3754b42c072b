#!/usr/bin/env bash
# Real windows online: LAN discovery, the host's consent, and two players with real keys.
source "$(dirname "$0")/namespaces.sh"
source "$(dirname "$0")/window_helpers.sh"
source "$checkout/tests/cli/online_helpers.sh"
unpack_game

# An X server finds a free display only within its network namespace, and would replace another test's socket.
[[ -d /tmp/.X11-unix ]] || mkdir -m 1777 /tmp/.X11-unix || true
mount -t tmpfs tmpfs /tmp/.X11-unix

name_label=60x12+12+33 join_card_edge=180x1+196+69 code_box_edge=360x1+12+47 first_game_icon=8x8+121+98
applicant_edge=360x4+12+177 online_pause_cursor=16x12+111+69
player1_lane=16x40+152+156 player2_lane=16x40+216+156 # between the start and the water
player1_icon=20x16+20+108 player2_icon=20x16+318+108 # in the HUD
declare -A displays windows

# start_window MACHINE ARGUMENT...: with its own X server and data directory.
start_window() {
    start_x_server 400x300
    XDG_DATA_HOME=$PWD/$1-data start_member "$@" --window 384x216
    attach_to_game
    displays[$1]=$DISPLAY windows[$1]=$window
}

select_window() {
    DISPLAY=${displays[$1]} window=${windows[$1]}
}

# stop_window MACHINE
stop_window() {
    kill -TERM "${pids[$1]}"
    wait_for_member "$1" 0
}

# Goes from the title to the first game on the local network.
join_discovered_game() {
    wait_for_title
    xdotool key Down Down Down Return
    wait_until "the online menu is shown" region_has_color $name_label $yellow_text
    xdotool key Return Right
    wait_until "Join is selected" region_has_color $join_card_edge $yellow
    xdotool key Return
    wait_until "the join screen is shown" region_has_color $code_box_edge $yellow
    wait_until "the broadcast finds the host" region_has_color $first_game_icon $yellow
    xdotool key Down Return
}

# drive_and_watch DRIVER OBSERVER KEY COMMAND...: holds the key until the command succeeds for the other window.
drive_and_watch() {
    select_window "$1"
    xdotool keydown "$3"
    select_window "$2"
    wait_until "the $2 sees the $1's tank driven by $3" "${@:4}"
    select_window "$1"
    xdotool keyup "$3"
}

# The stage intro has each of these colors too, but not in these regions at once.
is_field_shown() {
    region_has_color 16x8+152+84 $brick && region_has_color 16x8+216+84 $brick &&
        region_has_color $player1_start $yellow && region_has_color $player2_start $mint &&
        region_lacks_color $player1_at_water $yellow
}

has_replay() {
    compgen -G "$1-data/tankcity/replays/recent/*.tankreplay" >/dev/null
}

# open_each_menu MEMBER ICON_REGION COLOR ROW_Y...: from the pause menu and back. Each hides the HUD.
open_each_menu() {
    local row_y
    select_window "$1"
    for row_y in "${@:4}"; do
        click_at 190 "$row_y"
        wait_until "the $1's menu at y=$row_y opens" region_lacks_color "$2" "$3"
        xdotool key Escape
        wait_until "the $1's pause menu is back" region_has_color "$2" "$3"
    done
}

test_discovery_and_two_players() {
    add_home host cone
    add_machine guest host-nat
    start_window host host --players 2 --seed 77 --record host.tankreplay
    wait_until "the host prints the code" has_printed_code host
    [[ $code == TANK-* ]] || fail "the first line is not a code: $code"
    start_window guest
    join_discovered_game
    select_window host
    wait_until "the host is asked for its consent" region_has_color $applicant_edge $yellow
    xdotool key F5

    for member in host guest; do
        select_window $member
        wait_until "the $member shows the field with both tanks" is_field_shown
    done
    drive_and_watch host guest w region_has_color $player1_at_water $yellow
    drive_and_watch guest host w region_has_color $player2_at_water $mint

    select_window host
    xdotool key Escape
    wait_until "the pause menu is shown" region_has_color $online_pause_cursor $yellow
    select_window guest
    wait_until "the host's pause dims the guest's field" region_lacks_color $player2_lane $mint
    open_each_menu guest $player2_icon $mint 105 120 135
    open_each_menu host $player1_icon $yellow 90 105 120 135
    click_at 190 75
    for member in host guest; do
        select_window $member
        wait_until "play resumes for the $member" region_has_color $player1_lane $yellow
    done

    # Player 1 ends the stage by shooting the base.
    drive_and_watch host guest s region_lacks_color $player1_lane $yellow
    xdotool keydown d keydown space
    wait_until "the host records the stage" test -e host.tankreplay
    xdotool keyup d keyup space
    wait_until "the guest keeps a replay" has_replay guest
    stop_window guest
    stop_window host

    ! compgen -G '*-data/tankcity/desyncs' || fail "a member has reported a desync"
    assert_exit 0 "" replay host.tankreplay --verify
    assert_output_json '.[0] | .state == "lost" and .base == "ruined" and .players[1].y < 192'
    mv out host-state
    assert_exit 0 "" replay guest-data/tankcity/replays/recent/*.tankreplay --verify
    cmp out host-state || fail "the replays end in different states"
    zcat host.tankreplay | sed -n 1p >out
    assert_output_json '.[0].seed | tostring == "77"'
}

test_window_joins_by_code() {
    start_relay
    add_home host symmetric
    add_home guest symmetric
    print_timed_level 6 >level
    start_host host level --relay "$relay_address"
    start_window guest join "$code" --name Jörg --record guest.tankreplay
    wait_for_message host "Jörg has joined"
    wait_until "the guest records the stage" test -e guest.tankreplay
    stop_window guest
    wait_for_member host 0
    assert_route relay host
    assert_replay_matches guest.tankreplay host
}

run_scenarios
