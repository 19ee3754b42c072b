#!/usr/bin/env bash
# Prints the instructions of a tick with random keys, in Classic and in Story. It needs valgrind.
# Usage: tick_cost.sh TANKCITY
set -euo pipefail

tankcity=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# count_instructions DIRECTORY SEED_COUNT: prints the instructions and the ticks of one process.
count_instructions() {
    valgrind --quiet --tool=cachegrind --cache-sim=no --cachegrind-out-file="$scratch/counts" --log-file=/dev/null \
        "$tankcity" autoplay "$1" --bot random --jobs 1 --json --seeds "$2" >"$scratch/result" 2>/dev/null
    echo "$(sed -n 's/^summary: //p' "$scratch/counts") $(jq .ticks "$scratch/result")"
}

# The difference between two runs excludes the start of the process and the reading of the levels.
for name in campaign story; do
    directory=$(dirname "$0")/../../levels/$name
    short_run=$(count_instructions "$directory" 1)
    long_run=$(count_instructions "$directory" 11)
    tick_count=$((${long_run#* } - ${short_run#* }))
    echo "$name: $(((${long_run% *} - ${short_run% *}) / tick_count)) instructions a tick, over $tick_count ticks"
done
