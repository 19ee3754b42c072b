#!/usr/bin/env bash
# Headless members that join, watch, drop out and are killed.
source "$(dirname "$0")/namespaces.sh"
source "$(dirname "$0")/assertions.sh"
source "$checkout/tests/cli/online_helpers.sh"
export SDL_VIDEODRIVER=absent SDL_AUDIODRIVER=absent

level=$scratch/level long_level=$scratch/long-level
print_timed_level 12 >"$level"
print_timed_level 18 >"$long_level"

# add_lan MACHINE...
add_lan() {
    local machine
    add_router router cone
    for machine in "$@"; do add_machine "$machine" router; done
}

# start_three_players HOST_ARGUMENT...: returns once they play. `first` joins before `second`.
start_three_players() {
    start_host host --players 3 "$@"
    start_guest first
    wait_for_message host "first has joined"
    start_guest second --record second.tankreplay
    wait_for_stage host first second
}

# assert_player_has_driven NUMBER: in the unpacked replay that is in `out`.
assert_player_has_driven() {
    assert_output_json "[.[1:][].inputs | splits(\"\\n\") | split(\" \")[$1] // empty] | any(test(\"[UDLR]\"))"
}

test_first_stage_of_pack() {
    add_lan host guest
    mkdir pack
    for stage_number in 1 2 3; do print_timed_level 6 >pack/$stage_number.txt; done
    bot_skill=best start_host host pack --stage 2 --seed 7 --difficulty hard --rules 1990 --record host.tankreplay
    # The code is in several arguments, with other words around it, and the result is text.
    start_member guest join Join me: "${code:0:12}" "${code:12}" now! --headless --record guest.tankreplay
    wait_for_member guest 0
    wait_for_member host 0
    assert_result host '(keys | sort) == (["state", "ticks", "hash", "route", "max_rollback_ticks", "stall_ticks",
        "resync_count", "input_delay_ticks", "bytes_sent"] | sort) and .state == "won" and .bytes_sent > 0'
    [[ $(<guest.out) == "$(tail -n 1 host.out | jq -r '"state=won ticks=\(.ticks) hash=\(.hash) route=direct"') "* ]] ||
        fail "the guest's result differs from the host's"
    [[ $(wc -l <host.out) == 2 && $(wc -l <guest.out) == 1 && $(cat ./*.err) != *"Stage 3"* ]] ||
        fail "a further stage was played"
    for member in host guest; do assert_replay_matches $member.tankreplay host; done
    zcat guest.tankreplay >out
    assert_output_json '.[0] | (.seed | tostring) == "7" and .billing.stageNumber == 2 and .billing.variant.difficulty == "hard"'
    for player_number in 1 2; do assert_player_has_driven $player_number; done
}

test_closed_output_of_host() {
    add_lan host guest
    mkfifo host.out
    head -n 1 host.out >code &
    local reader_pid=$!
    start_member host host "$level" --headless --bot random
    wait_until "the code has been read" has_exited $reader_pid
    code=$(<code)
    start_guest guest
    assert_same_result guest
    wait_for_member host 1
    wait_for_message host "cannot write the results"
}

test_arena_is_filled_with_bots() {
    add_lan host guest
    {
        echo 'E.1...................2.E.'
        print_rows 23 ..........................
        echo 'E.3...................4.E.'
        echo ..........................
    } >arena
    start_host host arena --difficulty hard --seed 1 --record host.tankreplay
    start_guest guest
    assert_same_result host guest
    assert_replay_matches host.tankreplay guest
    assert_output_json '.[0] | (.players | length) == 4 and .duel.winner != null'
}

test_joining_and_watching_in_mid_stage() {
    add_lan host late viewer
    start_host host "$level" --players 1 --record host.tankreplay
    wait_for_stage host
    start_guest late --record late.tankreplay
    start_guest viewer --spectate --record viewer.tankreplay
    assert_same_result host late viewer
    wait_for_message host "viewer has joined as a spectator"
    for member in late viewer; do assert_replay_matches $member.tankreplay host; done
    assert_output_json '.[0].players | length == 2'
    zcat host.tankreplay >out
    assert_player_has_driven 2
}

test_first_guest_is_killed() {
    add_lan host first second
    start_three_players "$level"
    kill -KILL "${pids[first]}"
    assert_same_result host second
    wait_for_message host "first has dropped"
}

test_second_guest_is_killed() {
    add_lan host first second
    start_three_players "$level"
    kill -KILL "${pids[second]}"
    assert_same_result host first
}

# assert_takeover SIGNAL: the host gets it during the stage.
assert_takeover() {
    kill "-$1" "${pids[host]}"
    assert_same_result first second
    wait_for_message second "first is now the host"
    assert_replay_matches second.tankreplay first
}

test_host_is_killed() {
    add_lan host first second
    start_three_players "$level"
    assert_takeover KILL
}

test_host_is_killed_behind_relay() {
    start_relay
    for machine in host first second; do add_home $machine symmetric; done
    start_three_players "$level" --relay "$relay_address"
    assert_takeover KILL
    assert_route relay first second
}

test_host_leaves() {
    add_lan host first second
    start_three_players "$level"
    assert_takeover INT
    wait_for_member host 0
    wait_for_message first "host has left"
}

test_guest_leaves() {
    add_lan host first second
    start_three_players "$level"
    kill -TERM "${pids[first]}"
    wait_for_member first 0
    assert_same_result host second
    wait_for_message host "first has left"
    [[ ! -s first.out ]] || fail "an interrupted guest has printed a result"
}

test_host_leaves_lobby() {
    add_lan host guest
    start_host host "$level" --players 3
    start_guest guest
    wait_for_message guest Connected
    kill -TERM "${pids[host]}"
    wait_for_member guest 1
    wait_for_message guest "tankcity: The host has"
}

# assert_outage_is_survived MACHINE
assert_outage_is_survived() {
    add_lan host first second
    start_three_players "$long_level"
    disconnect_machine "$1"
    sleep 5
    reconnect_machine "$1"
    assert_same_result host first second
    assert_replay_matches second.tankreplay host
}

test_outage_of_host() {
    assert_outage_is_survived host
}

test_outage_of_first_guest() {
    assert_outage_is_survived first
}

test_outage_of_second_guest() {
    assert_outage_is_survived second
    wait_for_message host "second is back"
}

# start_faulty_host ARGUMENT...: it is built beside the relay, and sets code.
start_faulty_host() {
    start_on host "${relay_executable%/*}/tankcity-faulty-host" "$@" >host.out 2>host.err
    pids[host]=$!
    wait_until "the host prints the code" has_printed_code host
}

test_other_version() {
    add_lan host guest
    start_faulty_host version
    start_guest guest
    wait_for_member guest 1
    wait_for_message guest 99.0.0
    wait_for_message guest "$("$game" --version | grep -o '[0-9.]*$')"
}

test_desync() {
    add_lan host guest
    start_faulty_host desync "$level"
    start_guest guest --record guest.tankreplay
    wait_for_member guest 0
    wait_for_member host 0
    wait_for_message guest "healed a desync"
    wait_for_message host "/enemyShotsAreFast was true here, expected false"
    assert_result guest ".resync_count == 1 and .hash == \"$(tail -n 1 host.out)\""
    assert_replay_matches guest.tankreplay guest
}

run_scenarios
[[ ! -e $XDG_DATA_HOME ]] || fail "a headless member has written to the user's data directory"
