#!/usr/bin/env bash
# The subcommands' output, messages and exit statuses, with no display.
source "$(dirname "$0")/assertions.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

{
    print_rows 20 ..........................
    print_rows 2 ........##................
    print_rows 4 ..........................
} >"lével %s.txt"
level="lével %s.txt"
printf '40 -\n1 F F\n40 - R\n' >keys

assert_exit 0 "" sim "$level" --ticks 90 --players 2 --inputs keys
assert_output_json 'length == 1 and (.[0] | .tick == 90 and .state == "playing" and .bricks == 12 and (.hash | length) == 16)'
assert_output_json '.[0].players[0] == {x: 64, y: 192, dir: "up", active: true, lives: 3, stars: 0, score: 0, shield: 128, boat: false}'
assert_output_json '.[0].players[1] | .x == 158 and .dir == "right"'
assert_output_json '.[0].enemies[0] | .active and .kind == "basic"'
assert_output_json 'any(.[0].bullets[]; . == {x: 136, y: 94, dir: "up", owner: "p2"})'
mv out last

assert_exit 0 "" sim "$level" --ticks 90 --players 2 --inputs keys --trace
assert_output_json 'map(.tick) == [range(1; 91)]'
tail -n 1 out | cmp - last || fail "a trace ends in another state"
assert_exit 0 "" sim "$level" --ticks 90 --players 2 --inputs keys --seed 2
! cmp -s out last || fail "the seed changes nothing"

printf '40 -\n1 RF\n' >shoot-base
assert_exit 0 "" sim "$level" --inputs shoot-base --trace
assert_output_json '.[-1].state == "lost" and .[-2].state == "playing" and (map(select(.base == "ruined")) | length) == 40'

{
    printf 'enemies: 1 basic\n*.@.......................\n..@.......................\n1.@.......................\n'
    print_rows 23 ..........................
} >corridor
echo '1000 F' >fire
assert_exit 0 "" sim corridor --inputs fire
assert_output_json '.[0] | .state == "won" and .players[0].score == 100 and .enemies == []'

assert_exit 0 "warning: player 2's keys need --players 2" sim "$level" --inputs keys --ticks 1
echo '5 X' >bad-keys
assert_exit 1 "bad-keys:1:3: error: unknown keys 'X'" sim "$level" --inputs bad-keys
sed '9s/./o/14' "$level" >typo
assert_exit 1 "typo:9:14: error: unknown symbol 'o'" sim typo
assert_exit 1 "typo:9:14: error: unknown symbol 'o'" typo
assert_exit 1 "typo:9:14: error: unknown symbol 'o'" edit typo
assert_exit 1 "missing: error: cannot read it" missing
assert_exit 1 "error: the file is too large" sim "${TANKCITY_HUGE_FILE:-/dev/zero}"
mkdir empty
assert_exit 1 "empty: error: this folder has no level" empty
assert_exit 1 "cannot open a window"

assert_exit 0 "" sim "$level" --ticks 90 --players 2 --inputs keys --record game.tankreplay
assert_exit 0 "" replay game.tankreplay --verify
cmp out last || fail "a replay verifies to another state"
zcat game.tankreplay | sed '2s/"shieldTicks":128/"shieldTicks":5/' | gzip >altered
assert_exit 1 "altered: error: stored state 1 (tick 90) differs: /players/0/shieldTicks was stored as 5, but plays as 128" \
    replay altered --verify
head -c 300 game.tankreplay >short
assert_exit 1 "short: error: the file was cut short" replay short --verify
assert_exit 1 "short: error: the file was cut short" short
: >nothing.tankreplay
assert_exit 1 "nothing.tankreplay: error: the file is empty" nothing.tankreplay
assert_exit 1 "corridor: error: this file is not a replay" sim corridor --record corridor
assert_exit 1 "cannot write it" sim corridor --record no-directory/game

assert_exit 0 "" autoplay "$checkout/levels/campaign" corridor --bot random --seeds 7 --json --jobs 1
assert_output_json '.[0] | .runs == 7 * (.levels | length) and .ticks == ([.levels[].ticks] | add) and .own_base_hits > 0 and has("won")'
mv out one-job
assert_exit 0 "" autoplay "$checkout/levels/campaign" corridor --bot random --seeds 7 --json --jobs 5
cmp out one-job || fail "the number of jobs changes the results"
assert_exit 1 "typo:9:14: error" autoplay typo corridor --seeds 2
grep -qE '^ +2 +100.0% .* corridor$' out || fail "the table is wrong: $(<out)"

assert_exit 0 "" autoplay --expedition --bot novice --seeds 3 --first-seed 8 --tier 2 --json --jobs 1
assert_output_json '.[0] | .runs == 3 and .stages[0].reached == 3 and (.stages | length) == 15 and .ticks == ([.stages[].ticks] | add)
    and .runs == .won + ([.stages[] | .lost_by_base + .lost_by_lives + .lost_by_ally + .timed_out] | add)
    and ([.upgrades[].picked] | add) <= ([.stages[1:][].reached] | add)'
mv out one-job
assert_exit 0 "" autoplay --expedition --bot novice --seeds 3 --first-seed 8 --tier 2 --json --jobs 3
cmp out one-job || fail "the number of jobs changes the results of expeditions"
assert_exit 0 "" autoplay --expedition --bot random --seeds 1 --players 4
grep -qE '^ +1 +[0-9.]+% ' out || fail "the expedition table is wrong: $(<out)"
assert_exit 2 "PATH or --expedition is required" autoplay
assert_exit 2 "--tier requires --expedition" --tier 2
assert_exit 2 "an expedition has no stage 16" generate --expedition --seed 7 --stage 16
assert_exit 0 "" generate --expedition --seed 7 --stage 15 --road risky
mv out generated
assert_exit 0 "" check generated
for usage in "corridor --expedition" "--expedition --endless" "--expedition --stage 2" "--expedition --difficulty hard" \
    "--expedition --tier 6" "autoplay corridor --expedition" "autoplay corridor --first-seed 2" "generate --seed 1 --road risky"; do
    read -ra words <<<"$usage"
    assert_exit 2 "" "${words[@]}"
done

assert_exit 0 "" check "$checkout"/levels/{campaign,arenas,examples}
[[ ! -s err ]] || fail "a shipped level has a warning: $(<err)"
sed '1s/^.../*.@/; 2s/^.../..@/; 3s/^.../@@@/' "$level" >sealed
assert_exit 0 "sealed: warning: no shot can reach the entry at row 1, column 1" check sealed "$level"
assert_exit 1 "typo:9:14: error" check typo sealed
grep -qx '2 checked: 0 fine, 1 doubtful, 1 bad' out || fail "check's summary is wrong after an invalid file: $(<out)"

echo '{"terrain": {"regions": [{"type": "brick", "x": 64, "y": 64, "width": 16, "height": 32}]}}' >half.json
assert_exit 0 "half.json: warning: part-bricked cells are rounded up" convert half.json
mv out native
[[ $(sed -n '1p;/^$/,$p' native | sed -n '1p;3p;5p' | xargs -d '\n') == "name: half **..........**..........** ..#......................." ]] ||
    fail "convert prints: $(<native)"
assert_exit 0 "" convert native
cmp out native || fail "converting twice changes a level"

assert_exit 0 "" preview "$level" -o picture.png
[[ $(identify -format '%m %wx%h' picture.png) == "PNG 416x416" ]] || fail "the preview is not a 416x416 PNG"
assert_exit 1 "native: error: this file is not a PNG picture, so it is not replaced" preview "$level" -o native

assert_exit 0 "" generate --seed 7
mv out generated
assert_exit 0 "" check generated
assert_exit 0 "" convert generated
cmp out generated || fail "generate does not print what convert would"
assert_exit 0 "" generate --seed 7 --stage 12
grep -qx 'pace: 35' out || fail "a later stage is no harder: $(<out)"

assert_exit 0 "" sim "$level" --inputs shoot-base --difficulty easy --ticks 200
assert_output_json '.[0] | .base == "standing" and .players[0].lives == 9 and .duel == null'
sed '1i rules: 1990' "$level" >rules-1990
get_hash() {
    "$game" sim --ticks 5 "$@" | jq -r .hash
}
[[ $(get_hash rules-1990) == "$(get_hash "$level" --rules 1990)" && $(get_hash rules-1990) != "$(get_hash "$level")" ]] ||
    fail "a level does not get the rules that it specifies"
[[ $(get_hash rules-1990 --rules classic) == "$(get_hash "$level")" ]] || fail "--rules does not override a level"

arena="$checkout/levels/arenas/1-the-bridge.txt"
assert_exit 0 "" sim "$arena" --rules 1990 --difficulty hard --record duel.tankreplay
assert_output_json '.[0] | (.players | length) == 2 and .duel.ticks_left == 0 and .state == {p1: "won", p2: "lost"}[.duel.winner]'
assert_exit 0 "" replay duel.tankreplay --verify
assert_exit 0 "" autoplay "$arena" --seeds 6 --bot novice --difficulty easy --json
assert_output_json '.[0] | .runs == 6 and .timed_out == 0 and .own_base_hits == 0'

for count in 3 4; do
    assert_exit 0 "" sim "$level" --ticks 60 --players $count --record players.tankreplay
    assert_output_json ".[0].players | length == $count and (map([.x, .y]) | unique | length) == $count"
    assert_exit 0 "" replay players.tankreplay --verify
    assert_exit 0 "" autoplay corridor --players $count --seeds 2 --bot novice --json
    assert_output_json '.[0] | .runs == 2 and .won == 2 and (has("wins_by_team") | not)'
done
printf '40 -\n1 U R D L\n' >four-columns
assert_exit 0 "" sim "$level" --ticks 41 --players 4 --inputs four-columns
assert_output_json '.[0].players | map(.dir) == ["up", "right", "down", "left"]'

assert_exit 0 "" autoplay "$arena" --players 4 --seeds 2 --bot random --json
assert_output_json '.[0].levels[0] | (.wins_by_team | length == 2 and add == 2) and .wins_by_team[0] == .won'
{
    echo 'E.1...................2.E.'
    print_rows 23 ..........................
    echo 'E.3...................4.E.'
    echo ..........................
} >four-bases
assert_exit 0 "" autoplay four-bases --seeds 3 --bot random --json
assert_output_json '.[0].levels[0].wins_by_team | length == 4 and add == 3'
assert_exit 0 "" sim four-bases --ticks 1
assert_output_json '.[0] | (.players | length) == 4 and .duel.bases == ["standing", "standing", "standing", "standing"]'

printf '40 -\n1 - J\n' >join-keys
assert_exit 0 "" sim "$level" --ticks 90 --inputs join-keys --trace --record join.tankreplay
assert_output_json '[.[39], .[40], .[-1]] | map(.players | length) == [1, 2, 2]'
assert_exit 0 "" replay join.tankreplay --verify
printf '40 H\n1 RFH\n200 H\n' >shoot-base-with-help
assert_exit 0 "" sim "$level" --ticks 120 --inputs shoot-base-with-help
assert_output_json '.[0] | .base == "standing" and .state == "playing"'

# print_map FILE: the rows that convert prints, without the keys.
print_map() {
    "$game" convert "$1" | grep -v :
}
[[ $(print_map "$level") != *[34]* ]] || fail "convert marks players 3 and 4 in a level that does not"
sed '11s/^......./3.....4/' "$level" >marked
[[ $(print_map marked | grep '[34]' | uniq) == 33....44.................. ]] || fail "convert prints: $(print_map marked)"

# Values that CLI11 would otherwise parse as its own syntax.
cp typo old
for name in '[old]' '[a,b]' '[]' '[[aa]]' '{}' '%%' '++' 'a=' sim; do
    cp corridor "$name"
    assert_exit 0 "" check "$name" corridor "$name"
    grep -q '^3 checked' out || fail "check '$name' prints: $(<out)"
    assert_exit 0 "" autoplay "$name" --seeds 1 --bot random
    grep -qF " $name" out || fail "autoplay '$name' prints: $(<out)"
    assert_exit 0 "" convert "$name"
    rm "$name"
    assert_exit 0 "" sim corridor --ticks 1 --record="$name"
    assert_exit 0 "" replay "$name" --verify
    rm "$name"
    assert_exit 0 "" preview corridor -o "$name"
    rm "$name"
done
assert_exit 1 "[new]: error" '[new]'
assert_exit 1 "check: error" -- check
assert_exit 2 "'[1]' is not a whole number" generate --seed '[1]'
assert_exit 2 "Unexpected arguments: [b] c" convert a '[b]' c
cp corridor ./-dash
assert_exit 0 "" check corridor -- -dash
grep -q '^2 checked' out || fail "a path after -- is not checked: $(<out)"

# A mission goes through every subcommand, and only its state has the mission's fields.
{
    printf '%s\n' "challenge: wall" "enemies: 2 bulldozer from 1 at 2s" "legend: o=barrel, X=boss, s=star"
    echo ".....X....s.."
    print_rows 8 "............."
    echo "....o........"
    print_rows 3 "............."
} >mission
assert_exit 0 "" convert mission
grep -qx 'legend: O=barrel, B=boss, S=star' out || fail "convert mission prints: $(<out)"
cp out converted-mission
assert_exit 0 "" check mission converted-mission
assert_exit 0 "" preview mission -o mission.png
assert_exit 0 "" autoplay mission --seeds 1 --bot random --json
assert_output_json '.[0] | .runs == 1 and .timed_out == 0'
printf '%s\n' "60 -" "1 F" >light-barrel
assert_exit 0 "" sim mission --inputs light-barrel --ticks 300 --trace --record mission-replay
assert_output_json '.[0].mission | .objective == "boss" and .remaining == .total and .boss.x == 80
    and .boss.phase == 1 and .ally == null and .power_ups == [{x: 160, y: 0, kind: "star"}] and .medals.won == false'
assert_output_json '[.[].strikes[]?.kind] | contains(["barrel", "cannon"])'
assert_exit 0 "" replay mission-replay --verify
assert_exit 0 "" sim corridor --ticks 1
assert_output_json '.[0] | has("mission") or has("strikes") | not'

# Each of these ends before it opens a socket.
assert_exit 1 "typo:9:14: error: unknown symbol 'o'" host typo --headless
assert_exit 1 "typo:9:14: error: unknown symbol 'o'" host typo
assert_exit 1 "corridor: error: this file is not a replay" host --headless --record corridor
assert_exit 1 "no-directory/game: error: cannot write it" host --headless --record no-directory/game
assert_exit 2 "there is no stage 2 (the last is 1)" host corridor --headless --stage 2
mkdir large-pack
for index in {1..201}; do echo "$(<corridor)" >"large-pack/$index.txt"; done
assert_exit 1 "this folder has 201 levels, and an online game takes at most 200" host large-pack --headless
assert_exit 1 "That is not an invite code" join hello there --headless
assert_exit 1 "That is not an invite code" join '[hello]'
assert_exit 2 "'relay:0' is not HOST or HOST:PORT" host --relay relay:0
assert_exit 2 "--bot requires --headless" join code --bot fair
assert_exit 2 "with --port 0, it needs a port of its own" host --port 0 --public-address localhost
for usage in "host a b" "host --port 65536" "host --port -1" "host --players 0" "host --players 5" "host --json" \
    "host --headless --bot worst" "host --headless --fullscreen" "host corridor --endless" "host --spectate" \
    "host --public-address [::1]:5" "--players 2 host" "join" "join code --address a:b" "join code --players 2"; do
    read -ra words <<<"$usage"
    assert_exit 2 "" "${words[@]}"
done

for usage in "generate" "sim corridor --rules 1985" "--difficulty brutal" "corridor --endless" \
    "check" "convert a b" "preview corridor" "replay altered" "autoplay" "autoplay corridor --bot worst" "autoplay corridor --seeds 0" \
    "sim corridor --record x --ticks 500000" "sim" "sim corridor --players 5" "sim corridor --ticks -1" "sim corridor --seed 1e3" "--seed 2 sim corridor" \
    "--window big" "--window 10x10" "--stage 0" "--stage 999" "--no-such-option"; do
    read -ra words <<<"$usage"
    assert_exit 2 "" "${words[@]}"
done
assert_exit 0 "" --help
grep -q -- --fullscreen out || fail "--help does not list the options"
