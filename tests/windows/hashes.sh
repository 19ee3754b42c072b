#!/usr/bin/env bash
# Recorded games, the computer player and the generators give the same bytes on Windows as on Linux.
source "$(dirname "$0")/wine.sh"
source "$windows_tests/../cli/assertions.sh"
unpack_package
start_wine
cd "$package_directory"

# assert_same_output ARGUMENT...
assert_same_output() {
    "$linux_game" "$@" >"$scratch/expected" || fail "tankcity $* fails on Linux"
    "$windows_game" "$@" >"$scratch/actual" || fail "tankcity $* fails on Windows"
    [[ -s $scratch/expected ]] || fail "tankcity $* prints nothing"
    diff "$scratch/expected" "$scratch/actual" || fail "the output of tankcity $* differs"
}

# The simulation has changed since those in older/ were recorded.
mapfile -t replays < <(find "$checkout"/tests/{replays,stored} -name '*.tankreplay' -not -path '*/older/*')
((${#replays[@]} > 0)) || fail "there are no replays"
for replay in "${replays[@]}"; do assert_same_output replay "$replay" --verify; done

assert_same_output autoplay levels/{campaign,story,arenas} --bot random --seeds 1 --json
assert_same_output autoplay levels/campaign/01-first-watch.txt --seeds 1 --players 2 --json
assert_same_output autoplay --expedition --bot novice --seeds 2 --json
assert_same_output generate --seed 4294967295 --stage 40
assert_same_output generate --expedition --seed 7 --stage 15 --road risky
assert_same_output share levels/campaign/01-first-watch.txt
echo "${#replays[@]} replays have the same hash"
