#!/usr/bin/env bash
# Measures online play with four headless players, in network namespaces.
# Usage: online.sh BUILD_DIRECTORY [STAGE_SECONDS [LINK...]]
# A LINK is ROUND_TRIP_MS,JITTER_MS,LOSS_PERCENT,MEAN_BURST_LENGTH, and each guest has such a link to the host.
[[ $# -ge 1 ]] || { sed -n '3s/^# //p' "$0" >&2 && exit 2; }
source "$(dirname "$0")/../cli/namespaces.sh"
build_directory=$(realpath "$1") stage_seconds=${2:-60} links=("${@:3}")
((${#links[@]} > 0)) || links=("0,0,0,1" "80,5,1,1" "150,10,2,2" "250,30,10,4" "250,30,30,4")
set -- "$build_directory/tankcity" "$build_directory/tankcity-relay"
source "$(dirname "$0")/../cli/assertions.sh"
source "$checkout/tests/cli/online_helpers.sh"

bot_skill=best poll_seconds=0.01 timeout_seconds=$((stage_seconds + 60))
guests=(first second third)

# start_match SECONDS LINK: returns once all play. The host receives only what has passed a guest's proxy.
start_match() {
    local link_parameters guest proxy_port=5000
    IFS=, read -ra link_parameters <<<"$2"
    add_router router cone
    for machine in host proxy "${guests[@]}"; do add_machine "$machine" router; done
    run_on host nft -f - <<<"table ip filter {
        chain input { type filter hook input priority 0; ip saddr != ${addresses[proxy]} drop; }
    }"
    print_timed_level "$1" >level
    start_host host level --players 4 --seed 1
    for guest in "${guests[@]}"; do
        start_on proxy "$build_directory/tankcity-link-proxy" $((++proxy_port)) "${addresses[host]}" "${link_parameters[@]}"
        start_guest "$guest" --address "${addresses[proxy]}:$proxy_port"
        wait_for_message host "$guest has joined"
    done
    wait_for_stage host "${guests[@]}"
}

get_milliseconds() {
    echo $((${EPOCHREALTIME//[!0-9]/} / 1000))
}

# Prints the worst member's figures, and the bytes a second sent on one guest's link, with IP and UDP headers.
measure_play() {
    start_match "$stage_seconds" "$1"
    run_on proxy nft -f - <<<"table ip traffic {
        chain input {
            type filter hook input priority 0;
            udp dport 5001 ip saddr ${addresses[first]} counter; udp dport 5001 ip saddr ${addresses[host]} counter;
        }
    }"
    local start_time byte_rates member
    start_time=$(get_milliseconds)
    sleep $((stage_seconds - 1))
    byte_rates=$(run_on proxy nft --json list table ip traffic |
        jq -c "[.. | .bytes? // empty | . * 1000 / $(($(get_milliseconds) - start_time)) | round]")
    for member in host "${guests[@]}"; do wait_for_member "$member" 0; done
    tail -qn 1 ./*.out >out
    assert_output_json 'length == 4 and (map(.hash) | unique | length) == 1'
    jq -sr --arg link "$1" --argjson rates "$byte_rates" '[$link, (map(.stall_ticks), map(.max_rollback_ticks),
        map(.resync_count), map(.input_delay_ticks) | max), $rates[]] | join(" ")' out
}

# has_message_count MEMBER TEXT COUNT: at least that many lines contain TEXT.
has_message_count() {
    (($(grep -cF "$2" "$1.err") >= $3))
}

# Prints the milliseconds from the end of a guest's 5 s outage until it has its tank again, and from the death of the
# host until a guest is connected to the next. The guests reach each other without a proxy.
measure_recovery() {
    local start_time rejoin_milliseconds count
    start_match 60 "$1"
    disconnect_machine third
    sleep 5
    count=$(grep -cF "third is back" host.err) || true
    reconnect_machine third
    start_time=$(get_milliseconds)
    wait_until "the guest is back" has_message_count host "third is back" $((count + 1))
    rejoin_milliseconds=$(($(get_milliseconds) - start_time))

    sleep 2
    kill_process "${pids[host]}"
    start_time=$(get_milliseconds)
    wait_for_message second "first is now the host"
    echo "$rejoin_milliseconds $(($(get_milliseconds) - start_time))"
}

# run_measurement FUNCTION LINK: in a subshell.
run_measurement() {
    mkdir "$1-$2"
    enter_scenario "$1-$2"
    "$@"
}

print_row() {
    printf '%-14s %12s %15s %8s %12s %9s %9s %10s %12s\n' "$@"
}

print_row link stall_ticks rollback_ticks resyncs delay_ticks up_B/s down_B/s rejoin_ms takeover_ms
for link in "${links[@]}"; do
    (run_measurement measure_play "$link") >play
    (run_measurement measure_recovery "$link") >recovery
    read -ra figures <<<"$(<play) $(<recovery)"
    print_row "${figures[@]}"
done
