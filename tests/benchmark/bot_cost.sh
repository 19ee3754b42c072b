#!/usr/bin/env bash
# Prints the CPU time of a tick played by one bot, for each skill and each level.
# Usage: bot_cost.sh TANKCITY [SEED_COUNT [LEVEL...]]. The default levels are the 64x64 ones in fields/.
set -euo pipefail

tankcity=$1
seed_count=${2:-3}
levels=("${@:3}")
((${#levels[@]} > 0)) || levels=("$(dirname "$0")"/fields/*.txt)

output_file=$(mktemp)
trap 'rm -f "$output_file"' EXIT
TIMEFORMAT=%3U

for level in "${levels[@]}"; do
    for skill in best fair novice; do
        cpu_seconds=$({ time "$tankcity" autoplay "$level" --bot "$skill" --seeds "$seed_count" --jobs 1 --json \
            >"$output_file" 2>/dev/null; } 2>&1)
        jq -r --arg skill "$skill" --argjson seconds "$cpu_seconds" \
            '"\(.levels[0].file) \($skill): \($seconds * 1e7 / .ticks | round / 10) us a tick, won \(.won) of \(.runs)"' \
            "$output_file"
    done
done
