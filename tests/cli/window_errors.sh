#!/usr/bin/env bash
# Bad files are reported on screen as well as on standard error, and never block the caller.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
unpack_game
print_test_level | sed '9s/./o/14' >typo
: >empty.tankreplay
mkdir bad-pack mixed-pack
cp typo bad-pack/1
cp typo bad-pack/2
cp typo mixed-pack/2
print_test_level >mixed-pack/1

# assert_error_dialog TEXT ARGUMENT...: the command substitution returns only after the output pipe is closed.
assert_error_dialog() {
    local expected=$1 output status=0
    shift
    output=$("$game" "$@" 2>&1) || status=$?
    ((status == 1)) || fail "tankcity $*: the exit status is $status, expected 1"
    [[ $output == *"$expected"* ]] || fail "tankcity $*: '$expected' is not in: $output"
    wait_until "tankcity $* shows a dialog" find_window "Tank City cannot open a file"
    xdotool windowfocus --sync "$window" key Return
    wait_until "Enter closes the dialog" is_window_destroyed
}

assert_error_dialog "typo:9:14: error" typo
assert_error_dialog "typo:9:14: error" edit typo
assert_error_dialog "missing: error" missing
assert_error_dialog "empty.tankreplay: error" empty.tankreplay
assert_error_dialog "bad-pack/1:9:14: error" bad-pack

# On a terminal there is no dialog. A dialog's process would have this command line, and exist before the exit.
ln -s "$game" "terminal-$$"
status=0
script --quiet --return --command "./terminal-$$ typo" typescript >/dev/null </dev/null || status=$?
((status == 1)) || fail "on a terminal the exit status is $status, expected 1"
grep -qF "typo:9:14: error" typescript || fail "the terminal shows no error: $(<typescript)"
! pgrep -fx "./terminal-$$ typo" || fail "a dialog was opened for a terminal user"

# assert_warning TEXT LEVEL: the game shows a warning, prints TEXT, and is playable.
assert_warning() {
    start_game "$2" 2>err
    wait_until "a warning is shown for $1" region_has_color $toast_title $warning_text
    drive_to_water
    stop_game
    grep -qF "$1" err || fail "'$1' is not in: $(<err)"
}

assert_warning "mixed-pack/2:9:14: error" mixed-pack
cp "$game_directory"/assets/sounds/{shot.wav,stage-start.ogg}
assert_warning "stage-start.ogg: error" mixed-pack/1

rm "$game_directory/assets/sprites.png"
assert_error_dialog "$game_directory/assets/sprites.png: error"
