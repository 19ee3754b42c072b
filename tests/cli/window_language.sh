#!/usr/bin/env bash
# The language follows the environment and --language, and standard error stays in English.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720

# print_links_hash [ARGUMENT...]: a hash of the labels at the bottom of the title.
print_links_hash() {
    start_game "$@"
    wait_until "the title has faded in" region_has_color 360x14+12+199 "$link_background"
    import -silent -window "$window" -crop 360x14+12+199 -format %# info:
    stop_game
}

link_background=232A3A
print_links_hash >english
print_links_hash --language ZH-Hans >chinese
! cmp -s english chinese || fail "--language did not change the title"
assert_json '.language == null' "$data_directory/settings.json"
LANGUAGE=ko:zh_CN LANG=de_DE.UTF-8 print_links_hash >actual
cmp chinese actual || fail "LANGUAGE was not followed"
LANGUAGE='' LC_ALL=zh_SG.UTF-8 LANG=de_DE.UTF-8 print_links_hash >actual
cmp chinese actual || fail "LC_ALL was not followed"

assert_exit 2 "unknown language 'tlh' (use en, zh_CN, zh_TW, " --language tlh
assert_exit 2 "--language" host --headless --language de

# Without a display, a launch ends after it has printed its diagnostics, and opens no dialog.
mkdir bad-pack mixed-pack legend-pack
print_test_level | sed '9s/./o/14' | tee typo bad-pack/{1,2} >mixed-pack/2
print_test_level >mixed-pack/1
print_test_level | tr '.#@~' qjzv | tee legend-pack/1 >legend-pack/2
for usage in "check typo" typo missing "edit typo" bad-pack mixed-pack legend-pack "host typo"; do
    read -ra words <<<"$usage"
    for language in en ru; do
        DISPLAY='' LANGUAGE=$language "$game" "${words[@]}" >"$language.log" 2>&1 && fail "tankcity $usage succeeded"
    done
    grep -q ': error: ' en.log || fail "tankcity $usage printed no error: $(<en.log)"
    diff en.log ru.log || fail "the output of tankcity $usage depends on the language"
done
