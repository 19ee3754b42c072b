#!/usr/bin/env bash
# Each way to reach a host, with real processes behind real NATs.
source "$(dirname "$0")/namespaces.sh"
source "$(dirname "$0")/assertions.sh"
source "$checkout/tests/cli/online_helpers.sh"
export SDL_VIDEODRIVER=absent SDL_AUDIODRIVER=absent

level=$scratch/level
print_timed_level 6 >"$level"

test_symmetric_nats_use_relay() {
    start_relay
    add_home host symmetric
    add_home guest symmetric
    start_host host "$level" --relay "$relay_address"
    start_guest guest
    assert_same_result host guest
    assert_route relay host guest
}

test_cone_nats_punch_holes() {
    start_relay
    add_home host cone
    add_home guest cone
    start_host host "$level" --relay "$relay_address"
    start_guest guest
    assert_same_result host guest
    assert_route direct host guest
}

test_players_behind_one_router() {
    start_relay
    add_home host symmetric
    add_machine guest host-nat
    start_host host "$level" --relay "$relay_address"
    start_guest guest
    assert_same_result host guest
    assert_route direct host guest
}

test_forwarded_port() {
    add_home host symmetric
    add_home guest symmetric
    add_home other symmetric
    forward_port host 6000 5000
    forward_port host 7000 5000
    start_host host "$level" --players 3 --port 5000 --public-address "${addresses[host-nat]}:6000"
    start_guest guest
    # Only --address leaves this guest a way in.
    run_on other-nat nft insert rule inet filter forward udp dport 6000 drop
    start_guest other --address "${addresses[host-nat]}:7000"
    assert_same_result host guest other
    assert_route direct host guest other
}

test_upnp_maps_port() {
    add_home host symmetric
    add_home guest symmetric
    start_upnp host-nat allow
    start_host host "$level" --upnp
    wait_for_message host "the router forwards ${addresses[host-nat]}:"
    has_upnp_mapping host-nat || fail "the router has no mapping"
    start_guest guest
    assert_same_result host guest
    assert_route direct host guest
    ! has_upnp_mapping host-nat || fail "the mapping remains after the game"
}

test_signals_remove_upnp_mapping() {
    add_home host cone
    start_upnp host-nat allow
    for signal in INT TERM; do
        start_host host "$level" --upnp
        has_upnp_mapping host-nat || fail "the router has no mapping"
        kill -$signal "${pids[host]}"
        wait_for_member host 0
        ! has_upnp_mapping host-nat || fail "the mapping remains after SIG$signal"
    done
}

# play_without_upnp WARNING: the host's UPnP fails, and the game uses the relay.
play_without_upnp() {
    start_relay
    add_home guest symmetric
    start_host host "$level" --upnp --relay "$relay_address"
    wait_for_message host "$1"
    start_guest guest
    assert_same_result host guest
    assert_route relay host guest
}

test_upnp_absent() {
    add_home host symmetric
    play_without_upnp "no router answered"
}

test_upnp_refuses() {
    add_home host symmetric
    start_upnp host-nat deny
    play_without_upnp "the router refused"
}

test_upnp_behind_carrier_nat() {
    add_router carrier symmetric
    add_router host-nat cone carrier
    add_machine host host-nat
    start_upnp host-nat allow
    play_without_upnp "behind another NAT"
}

has_fallen_back() {
    [[ $(<guest.err) == *"route: direct"*"route: relay"* ]]
}

test_dead_direct_route_falls_back() {
    start_relay
    add_home host cone
    add_home guest cone
    print_timed_level 15 >level
    start_host host level --relay "$relay_address"
    start_guest guest
    wait_for_message guest "route: direct"
    wait_for_stage guest
    block_route host-nat guest-nat
    block_route guest-nat host-nat
    wait_until "the guest moves to the relay" has_fallen_back
    assert_same_result host guest
    assert_route relay host guest
}

test_default_host_stays_local() {
    add_home host cone
    add_home outsider cone
    start_upnp host-nat allow
    forward_port host 27850 27850
    run_on host nft -f - <<<'table ip audit {
        chain output { type filter hook output priority 0; meta l4proto { tcp, udp } counter; }
    }'
    start_host host "$level"
    wait_for_message host "for the local network only"
    start_guest outsider --address "${addresses[host-nat]}"
    wait_for_member outsider 1
    wait_for_message outsider "Tried ${addresses[host-nat]}:27850"
    [[ $(run_on host nft list table ip audit) == *"counter packets 0 "* ]] || fail "the host has sent a packet"
}

test_wrong_code() {
    add_home host cone
    add_machine guest host-nat
    start_host host "$level"
    local old_code=$code
    kill "${pids[host]}"
    wait_for_member host 0
    start_host host "$level"
    code=$old_code start_guest guest
    wait_for_member guest 1
    wait_for_message guest "did not accept this code"
    [[ $(<host.err) != *"has joined"* ]] || fail "the host has admitted a wrong code"
}

test_unreachable_host() {
    add_home host cone
    add_home guest cone
    add_machine relay internet # where no relay runs
    start_host host "$level" --relay "${addresses[relay]}:4000"
    wait_for_message host "warning: the relay"
    start_guest guest
    wait_for_member guest 1
    for text in "The host did not answer" "${addresses[host]}:27850" "The relay ${addresses[relay]}:4000 did not answer" \
        "ask the host"; do
        wait_for_message guest "$text"
    done
    [[ ! -s guest.out ]] || fail "a failure has printed a result"
}

test_port_in_use() {
    add_machine host internet
    start_host host "$level" --port 5000
    local status=0
    run_on host "$game" host "$level" --headless --port 5000 >out 2>err || status=$?
    [[ $status == 1 && ! -s out && $(<err) == *"port is in use"* ]] || fail "a second host exits with $status: $(<err)"
}

run_scenarios
