#!/usr/bin/env bash
# Hosts the busiest game in a window: a boss and 16 enemies on a 64x64 field, with three headless guests on loopback.
# The guests end with the host, which replaces this process, so that frame_cost.sh can measure it.
# Usage: unshare --net --map-root-user frame_cost.sh busiest_game.sh TANKCITY
set -euo pipefail

tankcity=$1
port=27850
PATH=$PATH:/usr/sbin:/sbin ip link set lo up

# Reads the host's output, of which the first line is the invite code.
run_guests() {
    local code name guest_pids=()
    read -r code
    for name in first second third; do
        LD_PRELOAD='' "$tankcity" join "$code" --address 127.0.0.1:$port --headless --bot fair --name $name &>/dev/null &
        guest_pids+=($!)
    done
    cat >/dev/null
    kill -KILL "${guest_pids[@]}"
}

exec "$tankcity" host "$(dirname "$0")/fields/boss-16.txt" --port $port --players 4 --seed 1 --window 1152x648 \
    > >(run_guests)
