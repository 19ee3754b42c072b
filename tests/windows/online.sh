#!/usr/bin/env bash
# A Windows player and a Linux player finish a match with one hash: with each as the host, and through the relay
# for Windows. The matches run concurrently.
source "$(dirname "$0")/wine.sh"
source "$windows_tests/../cli/assertions.sh"
source "$windows_tests/../cli/online_helpers.sh"
unpack_package
print_timed_level 5 >关卡.txt
trap '(($? == 0)) || tail -v -n 20 ./*.err ./*.out; rm -rf "$scratch"' EXIT
bot_skill=novice

# By default a code has only private addresses, so the machines share a LAN.
add_internet
add_router home cone
for machine in windows linux-host linux-guest remote-guest; do add_machine $machine home; done
wine_machine=windows start_wine
# One Wine server serves one network namespace, so every Windows member is another name for that machine.
for member in windows-host windows-guest relayed-host; do ln -s main-windows /run/netns/main-$member; done
run_on windows nft "add table inet firewall; add chain inet firewall input { type filter hook input priority 0; };
    add rule inet firewall input ip saddr ${addresses[remote-guest]} udp dport != 4000 drop"

game=$windows_game start_host windows-host 关卡.txt --record 回放.tankreplay
game=$linux_game start_guest linux-guest

game=$linux_game start_host linux-host 关卡.txt
game=$windows_game start_guest windows-guest

start_on windows "$windows_relay" --port 4000 &>relay.err
wait_until "the relay starts" is_udp_port_open windows 4000
game=$windows_game start_host relayed-host 关卡.txt --port 0 --relay "${addresses[windows]}:4000"
game=$linux_game start_guest remote-guest

assert_same_result windows-host linux-guest
assert_same_result linux-host windows-guest
assert_same_result relayed-host remote-guest
assert_route direct linux-guest windows-guest
assert_route relay remote-guest
game=$linux_game assert_replay_matches 回放.tankreplay linux-guest
