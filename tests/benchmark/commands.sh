#!/usr/bin/env bash
# Prints the median time of five runs of each subcommand, on a usual input and on one of about ten times its size.
# Usage: commands.sh TANKCITY [SEED]
set -euo pipefail

tankcity=$(realpath "$1")
seed=${2:-1}
fields=$(realpath "$(dirname "$0")/fields")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
TIMEFORMAT=%3R

# print_median_time LABEL ARGUMENT...
print_median_time() {
    "$tankcity" "${@:2}" >/dev/null # a failure ends the script
    echo "$(for _ in 1 2 3 4 5; do { time "$tankcity" "${@:2}" &>/dev/null; } 2>&1; done | sort -n | sed -n 3p) s  $1"
}

print_median_time "--version" --version
print_median_time "generate" generate --seed "$seed" --stage 30
print_median_time "generate --expedition" generate --expedition --seed "$seed" --stage 14 --tier 5

stages=()
for stage in $(seq 100); do stages+=("$("$tankcity" generate --seed "$seed" --stage "$stage")"); done
echo "${stages[0]}" >26x26.txt
cp "$fields/random-16.txt" 64x64.txt
for size in 26x26 64x64; do
    print_median_time "convert, $size" convert $size.txt
    print_median_time "share, $size" share $size.txt
    print_median_time "preview, $size" preview $size.txt -o $size.png
done

for count in 100 1000; do
    mkdir $count
    printf 'title: %s levels\norder:\n' $count >$count/pack.txt
    for ((index = count; index > 0; --index)); do
        echo "${stages[index % 100]}" >"$count/level-$index.txt"
        echo "level-$index.txt"
    done >>$count/pack.txt
    print_median_time "pack, $count levels" pack $count -o $count.zip
    print_median_time "check, a directory of $count levels" check $count
    print_median_time "check, a zip of $count levels" check $count.zip
done

# A steel wall keeps the enemies from the base, so the stage does not end.
printf '%s\n' ............. ............. .##.##.##.##. .##.##.##.##. ............. ............. @@@@@@@@@@@@@ \
    ............. ............. ............. ............. ............. ......E...... >walled.txt
for minutes in 3 30; do
    print_median_time "sim, $minutes minutes" sim walled.txt --seed "$seed" --ticks $((minutes * 3600))
    print_median_time "sim --record, $minutes minutes" sim walled.txt --seed "$seed" --ticks $((minutes * 3600)) \
        --record $minutes.tankreplay
    print_median_time "replay --verify, $minutes minutes" replay --verify $minutes.tankreplay
    print_median_time "sim --trace, $((minutes / 3)) minutes" sim walled.txt --ticks $((minutes * 1200)) --trace
done
for count in 20 200; do
    print_median_time "autoplay --bot random, $count runs" autoplay 26x26.txt --bot random --seeds $count
done
