#!/usr/bin/env bash
# `pack` and `share`, and zips and codes in the other subcommands.
source "$(dirname "$0")/assertions.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

mkdir "Мой pack"
cp "$checkout"/levels/campaign/0[12]-*.txt "Мой pack"
printf 'Title: Two Towns\r\norder: 02-clock-tower\r\n' >"Мой pack/pack.txt"
echo "Thanks for playing." >"Мой pack/notes.txt"

assert_exit 0 "" pack "Мой pack/" -o towns.zip
[[ $(<out) == "towns.zip: 2 levels, "* ]] || fail "pack printed: $(<out)"
zip -qr wrapped.zip "Мой pack"
zip -qr --force-zip64 zip64.zip "Мой pack"
for archive in towns.zip wrapped.zip zip64.zip; do
    assert_exit 0 "" check "$archive"
    [[ $(<out) == "2 checked: 2 fine, 0 doubtful, 0 bad" ]] || fail "check $archive printed: $(<out)"
done
assert_exit 0 "" autoplay towns.zip --seeds 1 --json
grep -q 'towns.zip/02-clock-tower.txt.*towns.zip/01-first-watch.txt' <(tr -d '\n' <out) || fail "the order is wrong: $(<out)"

(
    cd "Мой pack"
    "$game" pack . -o inside.zip && "$game" pack . -o inside.zip
) >out 2>err
[[ ! -s err ]] || fail "packing into the same folder printed: $(<err)"
cmp towns.zip "Мой pack/inside.zip" || fail "a pack contains its own zip"

assert_exit 2 "must end in .zip" pack "Мой pack" -o towns.txt
assert_exit 1 "cannot read it" pack missing -o missing.zip
assert_exit 1 "use 'tankcity share'" pack "Мой pack/01-first-watch.txt" -o one.zip
assert_exit 1 "this is a pack, not one file" convert towns.zip
head -c 300 towns.zip >cut.zip
assert_exit 1 "cut.zip: error: this is not a zip archive" check cut.zip
print_rows 20 .......................... >"Мой pack/3.txt"
assert_exit 1 "bad.zip is not written: 1 of 3 files are bad" pack "Мой pack" -o bad.zip
[[ ! -e bad.zip ]] || fail "a pack with a bad level was written"

assert_exit 0 "" convert towns.zip/01-first-watch.txt
mv out expected
assert_exit 0 "" share "Мой pack/01-first-watch.txt"
[[ $(wc -l <out) == 1 ]] || fail "a code is not one line: $(<out)"
code=$(<out)
echo "Try this one: $code (it is easy)" >message
assert_exit 0 "" convert message
cmp out expected || fail "a code does not give its level"
echo "${code:0:100}" >truncated
assert_exit 1 "code" check truncated
