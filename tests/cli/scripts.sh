#!/usr/bin/env bash
# scripts/play, against mocks of the toolchain and of apt.
source "$(dirname "$0")/assertions.sh"
mkdir mocks
unset CXX

# write_mock NAME BODY
write_mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"mocks/$1"
    chmod +x "mocks/$1"
}

# assert_play_fails TEXT...: scripts/play fails, and its standard error contains each TEXT.
assert_play_fails() {
    if PATH="$scratch/mocks:$PATH" "$checkout/scripts/play" --version 2>err; then fail "scripts/play succeeded"; fi
    for text in "$@"; do grep -qF -- "$text" err || fail "'$text' is not in: $(<err)"; done
}

write_mock dpkg-query 'exit 1'
write_mock sudo 'exec "$@"'
write_mock apt-get "echo \"\$*\" >>'$scratch/apt.log'; exit 100"

for compiler in c++ g++ g++-16; do write_mock $compiler 'echo 12.2.0'; done
write_mock cmake 'echo cmake version 3.25.1'
assert_play_fails "GCC 16 or later, but found 12.2.0" "CMake 4.4 or later, but found 3.25.1"
[[ ! -e apt.log ]] || fail "apt ran with a toolchain that is too old"

write_mock g++-16 'echo 16.1.0'
write_mock cmake 'echo cmake version 4.10.0'
assert_play_fails "without removing other packages"
grep -qE '^install .*--no-remove ' apt.log || fail "apt may remove packages: $(<apt.log)"
if grep -qE ' (g\+\+|cmake)( |$)' apt.log; then fail "apt installs a toolchain: $(<apt.log)"; fi
