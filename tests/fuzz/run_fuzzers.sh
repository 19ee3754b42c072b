#!/usr/bin/env bash
# Runs each libFuzzer target, or the named ones, for SECONDS. The corpora and findings stay in BUILD_DIRECTORY/fuzz/.
# Usage: run_fuzzers.sh BUILD_DIRECTORY SECONDS [TARGET...]
set -euo pipefail
build_directory=$(realpath "$1")
seconds=$2
shift 2
cd "$(dirname "$0")/../.."

reader_targets=(level replay settings progress achievements run stages draft script manifest zip legend code payload proof
    image effect music index paste text font)
network_targets=(relay packets frames invite message host guest)
(($# > 0)) || set -- "${reader_targets[@]}" "${network_targets[@]}"

status=0
for target in "$@"; do
    executable=tankcity-fuzzer
    [[ " ${network_targets[*]} " != *" $target "* ]] || executable=tankcity-network-fuzzer
    prefix=$build_directory/fuzz/$target
    mkdir -p "$prefix"
    if TANKCITY_READER=$target TANKCITY_TARGET=$target TANKCITY_WRITE_CORPUS=$prefix "$build_directory/$executable" \
        "$prefix" -max_total_time="$seconds" -timeout=60 -artifact_prefix="$prefix-" 2>"$prefix.log"; then
        echo "$target: $(tail -n 1 "$prefix.log")"
    else
        echo "$target: FAILED, see $prefix.log"
        status=1
    fi
done
exit $status
