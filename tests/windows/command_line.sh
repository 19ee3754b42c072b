#!/usr/bin/env bash
# The tests of cli/ on the executables for Windows, and what only those have.
source "$(dirname "$0")/wine.sh"
source "$windows_tests/../cli/assertions.sh"
unpack_package
start_wine

export TMPDIR=$package_directory
truncate --size=1G huge # Windows has no /dev/zero
TANKCITY_HUGE_FILE=$PWD/huge "$checkout/tests/cli/command_line.sh" "$windows_game"
"$checkout/tests/cli/packs.sh" "$windows_game"
# Wine turns SIGINT into Ctrl+C.
TANKCITY_STOP_SIGNAL=INT "$checkout/tests/cli/relay.sh" "$windows_relay"

game=$windows_game
level=$(winepath --windows "$package_directory/levels/campaign/01-first-watch.txt")
assert_exit 0 "" check "$level"
assert_exit 1 "con.png: error: cannot write it: Invalid file name" preview "$level" -o con.png
assert_exit 0 "" pack "${level%\\*}" -o windows.zip
assert_exit 0 "" convert 'windows.zip\01-first-watch.txt'
mv out expected
game=$linux_game assert_exit 0 "" convert windows.zip/01-first-watch.txt
cmp out expected || fail "a pack from Windows has another level on Linux"
game=$windows_gui_game assert_exit 0 "" convert "$level"
cmp out expected || fail "tankcity.exe does not write to a redirected output"
