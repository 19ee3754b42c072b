#!/usr/bin/env bash
# Runs each scenario below in the real game, on a data directory of this release and on one of 1.0.0.
#   kill  sends SIGKILL at the scenario's first file operation, then in a new run at its second, and so on to the last.
#   full  runs it on a full tmpfs, expects a warning, then frees the space and expects the save.
# Usage: storage_faults.sh GAME kill|full [SCENARIO...]
# TANKCITY_FIXTURES selects other directories of tests/stored/.
# It needs a C++ compiler, the packages of the window tests, and the privilege to create namespaces.
if [[ -z ${TANKCITY_IS_ISOLATED:-} ]]; then
    isolate=(unshare --net --mount)
    ((EUID == 0)) || isolate+=(--map-root-user)
    TANKCITY_IS_ISOLATED=1 exec "${isolate[@]}" "$BASH" "$0" "$@"
fi
source "$(dirname "$0")/../cli/window_helpers.sh"
mkdir -p /tmp/.X11-unix
mount -t tmpfs tmpfs /tmp/.X11-unix
fault=$2
shift 2
(($# > 0)) || set -- stage expedition settings editor install update pack skin
export HOME=$scratch XDG_CONFIG_HOME=$scratch
# shellcheck disable=SC2034 # wait_until reads it
poll_seconds=0.4
whole_screen=384x216+0+0 dialog_title=60x24+100+38 list_roster=120x10+226+179

# has_new_file PATTERN: a file of the data directory that matches was written in this run.
has_new_file() {
    [[ -n $(find "$data_directory" -path "$data_directory/$1" -cnewer start-time) ]]
}

# A scenario has its arguments, drive_SCENARIO for its input, and is_saved_SCENARIO. It has retry_SCENARIO unless the
# game retries a failed write by itself.
declare -A scenario_arguments=([stage]=short [expedition]=--expedition [settings]="" [editor]="edit $data_directory/levels/yard.txt"
    [install]="--offer-install new.zip" [update]="--offer-install update.zip" [pack]="" [skin]="")

drive_stage() {
    [[ $fault == full ]] || return 0
    wait_for_play
    wait_until "the field is shown" region_has_color 16x16+152+84 $brick
    wait_until "the results are shown" region_lacks_color 16x16+152+84 $brick
}
is_saved_stage() {
    has_new_file progress.json && has_new_file achievements.json && has_new_file 'replays/*.tankreplay' &&
        has_new_file 'runs/*.json' && has_new_file 'runs/*.stages'
}

drive_expedition() { [[ $fault == kill ]] || wait_for_play; }
is_saved_expedition() { has_new_file 'runs/*.json'; }

drive_settings() {
    wait_for_title
    xdotool key F12 F11
}
retry_settings() { xdotool key F12; }
is_saved_settings() { has_new_file settings.json && has_new_file 'screenshots/*.png'; }

drive_editor() {
    if compgen -G 'baseline/drafts/*.json' >/dev/null; then
        wait_until "the unsaved draft is offered" region_has_color 60x12+100+102 $yellow_text
        send_keys Down Return # asks again next time
    fi
    wait_for_editor
    click_at 192 105
    [[ $fault == full ]] || wait_until "the draft is saved" has_new_file 'drafts/*.json'
    xdotool key ctrl+s
}
retry_editor() { send_keys Return ctrl+s; } # the first key closes the error's dialog
is_saved_editor() { has_new_file levels/yard.txt; }

drive_install() {
    wait_until "the installation is offered" region_has_color $dialog_title $yellow_text
    xdotool key Return
}
retry_install() {
    relaunch_scenario
    drive_install
}
is_saved_install() { cmp -s new.zip "$data_directory/levels/new.zip"; }

drive_update() { drive_install; }
retry_update() { retry_install; }
is_saved_update() { cmp -s update.zip "$data_directory/levels/gift.zip"; }

# The delay lets each screen open.
send_keys() {
    local key
    for key in "$@"; do xdotool key "$key" sleep 0.4; done
}

# Makes a pack, copies a level into it, and exports it.
drive_pack() {
    wait_for_title
    send_keys End Up Return
    wait_until "the level list is shown" region_has_color $list_roster $yellow $yellow_text
    send_keys End Up Return
    wait_until "the prompt for a title dims the list" region_lacks_color $list_roster $yellow_text
    xdotool type Made
    send_keys Return
    [[ $fault == full ]] || fill_and_export_pack
}
fill_and_export_pack() {
    wait_until "the pack is made" has_new_file levels/made/pack.txt
    wait_until "the pack editor is shown" region_has_color 40x1+330+37 $yellow
    send_keys Down Return Return Return F2
    wait_until "a level is copied" has_new_file levels/made/the-bridge.txt
    wait_until "the pack editor is shown again" region_has_color 40x1+330+52 $yellow
    move_mouse 300 132
    wait_until "the export button is selected" region_lacks_color 40x1+330+52 $yellow
    click_at 300 134
}
retry_pack() {
    relaunch_scenario
    fault=none drive_pack
}
is_saved_pack() { has_new_file 'exports/made-*.zip'; }

# Recolors the first sprite.
drive_skin() {
    wait_for_title
    send_keys End Left Left Return Tab Tab Up Return Down Return Return Right Return
}
retry_skin() {
    relaunch_scenario
    drive_skin
}
is_saved_skin() { has_new_file skin/ground.png; }

create_inputs() {
    local name
    mkdir short new update
    print_test_level >yard.txt
    for name in 1 2 3; do { echo "objective: survive $name" && print_test_level; } >short/$name.txt; done
    cp short/* new/
    cp short/* update/
    printf 'title: New\n' >new/pack.txt
    printf 'title: Gift\nauthor: Ada\nversion: 9\n' >update/pack.txt
    for name in new update; do "$game" pack $name -o $name.zip &>/dev/null; done
}

# create_baseline FIXTURE
create_baseline() {
    rm -rf baseline
    cp -r "$checkout/tests/stored/$1" baseline
    mkdir -p baseline/levels
    cp yard.txt baseline/levels/
    cp "$checkout/tests/stored/3/library/levels/gift.zip" baseline/levels/
    cp -r "$checkout/tests/stored/3/library/skin" baseline/
    rm -f baseline/levels/gift-3.zip
}

mark_start_time() {
    sleep 0.02 # a file's time has the resolution of the kernel's tick
    touch start-time
}

reset_data_directory() {
    rm -rf "$data_directory"
    cp -r baseline "$data_directory"
    mark_start_time
}

# launch_scenario [VARIABLE=VALUE...]
launch_scenario() {
    # shellcheck disable=SC2086 # the arguments have no spaces
    env "$@" "$game" ${scenario_arguments[$scenario]} --window 384x216 2>game.log &
}

relaunch_scenario() {
    stop_game
    launch_scenario
    attach_to_game
}

finish_scenario() {
    wait_until "$scenario is saved" "is_saved_$scenario"
    kill -TERM "$pid"
}

# run_until_kill OPERATION_NUMBER: returns false if the scenario has fewer operations, and the game exited normally.
run_until_kill() {
    local status=0 driver_pid
    reset_data_directory
    launch_scenario LD_PRELOAD="$scratch/kill_injector.so" TANKCITY_KILL_AT="$1"
    pid=$!
    (
        trap 'kill -KILL "$pid"' EXIT # on a timeout
        trap 'trap - EXIT; exit' TERM
        attach_to_game
        "drive_$scenario"
        finish_scenario
        trap - EXIT
    ) &>driver.log &
    driver_pid=$!
    wait "$pid" 2>/dev/null || status=$?
    kill "$driver_pid" 2>/dev/null || true
    wait "$driver_pid" || true
    ((status != 0)) || return 1
    grep -q '^killed at' game.log || fail "$scenario: exit status $status without an injected kill: $(cat driver.log game.log)"
}

list_checksums() {
    (cd "$1" && find . -type f -exec md5sum {} + | sort)
}

list_file_names() {
    (cd "$1" && find . -type f | sort)
}

# Prints each value of the settings, the scores and the achievements with its keys, but not its list indices. Version 2
# stores a missing record as 0 points.
list_stored_values() {
    find "$1" -maxdepth 1 -name '*.json' -exec jq -r \
        'paths(type != "object" and type != "array") as $path | "\($path | map(strings) | join(".")) \(getpath($path))"' {} + |
        sed '/\.points 0$/d' | sort -u
}

# Records the files and the values of the baseline that an undisturbed run keeps.
record_kept_items() {
    local list
    run_until_kill 0 || true
    for list in checksums file_names stored_values; do
        comm -12 <("list_$list" baseline) <("list_$list" "$data_directory") >"kept_$list"
    done
}

# assert_data_intact CONTEXT
assert_data_intact() {
    local list file lost_items
    for list in checksums file_names stored_values; do
        lost_items=$(comm -23 "kept_$list" <("list_$list" "$data_directory"))
        [[ -z $lost_items ]] || fail "$1: these $list are lost: $lost_items"
    done
    while IFS= read -r file; do
        case $file in
        *.json) jq -e .format "$file" ;;
        *.stages) gzip -t <"$file" ;;
        *.tankreplay) "$game" replay "$file" --verify ;;
        *.png) convert -regard-warnings "$file" null: ;;
        */pack.txt) grep -q '^title:' "$file" ;;
        */levels/*) "$game" check "$file" ;;
        esac &>check.log || fail "$1: $file is damaged: $(<check.log)"
    done < <(find "$data_directory" -name '.tankcity-*.tmp' -prune -o -type f -cnewer start-time -print)

    start_game --language en
    stop_game
    ! has_new_file '*.set-aside-*' || fail "$1: the next launch set a file aside"
}

run_kill_fault() {
    local operation_number=1
    while run_until_kill $operation_number; do
        assert_data_intact "$fixture, $scenario, $(grep '^killed at' game.log)"
        operation_number=$((operation_number + 1))
    done
    echo "$fixture, $scenario: $((operation_number - 1)) kills"
    kill_count=$((kill_count + operation_number - 1))
}

run_full_fault() {
    mount -t tmpfs -o size=4m tmpfs "$XDG_DATA_HOME"
    reset_data_directory
    cp -al "$data_directory" "$XDG_DATA_HOME/links" # so that a file which the game removes frees no space
    mark_start_time
    cat /dev/zero >"$XDG_DATA_HOME/filler" 2>/dev/null || true
    launch_scenario
    attach_to_game
    "drive_$scenario"
    wait_until "$scenario warns of the full disk" region_has_color $whole_screen $warning_text
    [[ -z ${TANKCITY_SCREENSHOTS:-} ]] || import -silent -window "$window" "$TANKCITY_SCREENSHOTS/$scenario.png"
    ! comm -23 <(list_checksums baseline) <(list_checksums "$data_directory") | grep -Ff kept_file_names ||
        fail "$fixture, $scenario: a file changed on the full disk"

    rm "$XDG_DATA_HOME/filler"
    ! declare -F "retry_$scenario" >/dev/null || "retry_$scenario"
    finish_scenario
    wait_for_exit 0
    assert_data_intact "$fixture, $scenario, full disk"
    umount "$XDG_DATA_HOME"
    echo "$fixture, $scenario: warned, and saved once there was room"
}

${CXX:-c++} -std=c++23 -shared -fPIC -static-libstdc++ -Wl,--exclude-libs,ALL "$checkout/tests/soak/kill_injector.cpp" -o kill_injector.so
start_x_server 384x216
mkdir "$XDG_DATA_HOME"
create_inputs
kill_count=0
for fixture in ${TANKCITY_FIXTURES:-3/library 2/played}; do
    create_baseline "$fixture"
    for scenario in "$@"; do
        fault='kill' record_kept_items
        "run_${fault}_fault"
    done
done
[[ $fault != kill ]] || echo "$kill_count kills lost and damaged nothing"
