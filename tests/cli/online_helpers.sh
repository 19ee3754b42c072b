# shellcheck shell=bash disable=SC2034,SC2154
# Helpers for the online_*.sh tests, whose arguments are the game, the relay, and optionally some scenarios' names.
# It follows namespaces.sh and assertions.sh. A member has the name of its machine, and writes NAME.out and NAME.err.
relay_executable=$(cd "$OLDPWD" && realpath "$2")
selected_scenarios=("${@:3}")
poll_seconds=0.2
declare -A pids

# print_timed_level SECONDS: it is won after that time whatever the players do, since steel encloses the base.
print_timed_level() {
    printf '%s\n' "objective: survive $1" "lives: 9" "carriers: none" "enemies: 20 basic"
    print_rows 3 .............
    print_rows 3 .##..#.#..##.
    print_rows 5 .............
    printf '%s\n' .....@@@..... .....@E@.....
}

# Sets relay_address.
start_relay() {
    add_machine relay internet
    start_on relay "$relay_executable" --port 4000 &>relay.err
    relay_address=${addresses[relay]}:4000
    wait_until "the relay starts" is_udp_port_open relay 4000
}

# start_member MACHINE ARGUMENT...
start_member() {
    start_on "$1" "$game" "${@:2}" >"$1.out" 2>"$1.err"
    pids[$1]=$!
}

has_printed_code() {
    ! has_exited "${pids[$1]}" || fail "$1 has exited"
    read -r code <"$1.out"
}

# start_host MACHINE ARGUMENT...: headless. It sets code.
start_host() {
    start_member "$1" host --headless --json --bot "${bot_skill:-random}" --name "$1" "${@:2}"
    wait_until "$1 prints the code" has_printed_code "$1"
}

# start_guest MACHINE ARGUMENT...: headless.
start_guest() {
    start_member "$1" join "$code" --headless --json --bot "${bot_skill:-random}" --name "$1" "${@:2}"
}

# has_message MEMBER TEXT
has_message() {
    local is_running=true
    ! has_exited "${pids[$1]}" || is_running=false
    [[ $(<"$1.err") != *"$2"* ]] || return 0
    $is_running || fail "$1 has exited without printing '$2'"
    return 1
}

# wait_for_message MEMBER TEXT
wait_for_message() {
    wait_until "$1 prints '$2'" has_message "$1" "$2"
}

# wait_for_stage MEMBER...
wait_for_stage() {
    local member
    for member in "$@"; do wait_for_message "$member" "is in play"; done
}

# wait_for_member MEMBER EXPECTED_STATUS
wait_for_member() {
    local status=0
    wait_until "$1 exits" has_exited "${pids[$1]}"
    wait "${pids[$1]}" || status=$?
    ((status == $2)) || fail "$1's exit status is $status, expected $2"
}

# assert_result MEMBER FILTER: the jq filter is true for the member's result.
assert_result() {
    tail -n 1 "$1.out" | jq -e "$2" >/dev/null || fail "$2 is false for $1: $(tail -n 1 "$1.out")"
}

# assert_same_result MEMBER...: each exits with 0, without a desync, and with the same last tick.
assert_same_result() {
    local member
    for member in "$@"; do wait_for_member "$member" 0; done
    tail -qn 1 "${@/%/.out}" >out
    assert_output_json "length == $# and (map([.state, .ticks, .hash]) | unique | length) == 1
        and all(.state != \"playing\" and .ticks > 0 and .resync_count == 0)"
}

# assert_route direct|relay MEMBER...
assert_route() {
    local member
    for member in "${@:2}"; do assert_result "$member" ".route == \"$1\""; done
}

# assert_replay_matches FILE MEMBER: it leaves the replay's last state in `out`.
assert_replay_matches() {
    assert_exit 0 "" replay "$1" --verify
    assert_result "$2" "{state, tick: .ticks, hash} == $(jq -c '{state, tick, hash}' out)"
}

# kill_process PID: it is disowned first, or the shell would report its death.
kill_process() {
    disown "$1"
    kill -KILL "$1"
}

kill_jobs() {
    local job_pid
    for job_pid in $(jobs -p); do kill_process "$job_pid" 2>/dev/null || true; done
}

# enter_scenario DIRECTORY: gives a subshell an internet of its own, and ends its processes with it.
enter_scenario() {
    trap kill_jobs EXIT
    namespace_prefix=$1
    cd "$1" || exit
    add_internet
}

# Runs the functions test_NAME concurrently, each with a directory and an internet of its own.
run_scenarios() {
    local names=("${selected_scenarios[@]}") name failure_count=0
    local -A scenario_pids
    ((${#names[@]} > 0)) || mapfile -t names < <(compgen -A function test_ | cut -d _ -f 2-)
    for name in "${names[@]}"; do
        mkdir "$name"
        (
            enter_scenario "$name"
            "test_$name"
        ) &>"$name/scenario.err" &
        scenario_pids[$name]=$!
    done
    for name in "${names[@]}"; do
        if wait "${scenario_pids[$name]}"; then
            echo "passed: $name"
        else
            echo "FAILED: $name"
            find "$name" \( -name '*.err' -o -name '*.out' \) -type f -size +0 -exec tail -v -n 20 {} +
            ((++failure_count))
        fi
    done
    ((failure_count == 0)) || fail "$failure_count of ${#names[@]} scenarios"
}
