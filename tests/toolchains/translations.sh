#!/usr/bin/env bash
# bake-catalog, whose path is the argument, and scripts/translations, on a small source tree.
source "$(dirname "$0")/../cli/assertions.sh"
mkdir -p src include/tankcity/core levels assets/locale
cp "$checkout/include/tankcity/core/fixed_string.hpp" include/tankcity/core
catalog=assets/locale/de.po

cat >src/a.cpp <<'END'
// TRANSLATORS: a page number
translateFixed("page {} of {:.8}", a, b);
translate(IN_CONTEXT("verb", "Open"));
translatePlural("{} kill", "{} kills", count);
markTranslatable("50% faster");
END
printf 'name: The "Moat"\r\ndescription: Swim.\n' >levels/1.txt
cat >valid.po <<'END'
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "page {} of {:.8}"
msgstr "von {1:.8} Seite {0}"

msgctxt "verb"
msgid "Open"
msgstr "Öffnen"

msgid "{} kill"
msgid_plural "{} kills"
msgstr[0] "{} Abschuss"
msgstr[1] "{} Abschüsse"

msgid "50% faster"
msgstr "50 % schneller"

msgctxt "level name"
msgid "The \"Moat\""
msgstr "Graben"

msgctxt "level description"
msgid "Swim."
msgstr "Schwimm."
END

# assert_bake STATUS TEXT SED_SCRIPT: bakes valid.po as the script changes it.
assert_bake() {
    sed "$3" valid.po >changed.po
    assert_exit "$1" "$2" changed.po baked.cpp catalog
}

assert_bake 0 "" ""
grep -qF '"\303\226ffnen"' baked.cpp || fail "a translation was not baked"
for script in '/^msgctxt "verb"/i #, fuzzy' 's/"Öffnen"/""/' '/verb/,/ffnen/s/^/#~ /'; do
    assert_bake 0 "" "$script"
    ! grep -q ffnen baked.cpp || fail "the translation was baked after $script"
done
assert_bake 0 "" 's/Graben/{{Graben}}/'
for format in '{0}' '{0} {1}' '{0} {1:.8} {2}' '{} {1:.8}' '{0} {1:.8' '{0} {1:.8} }' '{00} {1:.8}' '{0} {1:.{2}}' '{a} {b:.8}'; do
    assert_bake 1 'msgid "page {} of {:.8}": error' "s/von {1:.8} Seite {0}/$format/"
done
assert_bake 1 '"{} kill": error: the placeholders of "Ein Abschuss" are none, expected {0}' 's/{} Abschuss/Ein Abschuss/'
assert_bake 1 'msgctxt "verb": msgid "Open": error' 's/Öffnen/{}/'
assert_bake 1 'plural form' '/msgstr\[1\]/d'
assert_bake 1 'plural' 's/(n != 1)/n/'
assert_bake 1 'Plural-Forms' 's/(n != 1)/exit(1)/'
assert_bake 1 'expected charset=UTF-8' 's/UTF-8/ISO-8859-1/'
assert_bake 1 'changed.po:12: error' 's/^msgstr "Öffnen"/nonsense/'
assert_exit 1 missing.po missing.po baked.cpp catalog
sed '/^msgctxt "verb"/i #: src/a.cpp src/b.cpp' valid.po >template.pot
assert_exit 0 "" --template template.pot baked.cpp
for row in '{"verb"sv, "Open"sv, ""sv, " src/a.cpp src/b.cpp"sv' '{""sv, "{} kill"sv, "{} kills"sv, ""sv'; do
    grep -qF "$row" baked.cpp || fail "the baked template lacks the row $row"
done
assert_exit 1 missing.pot --template missing.pot baked.cpp

game=$checkout/scripts/translations

# assert_check STATUS TEXT SED_SCRIPT: checks valid.po as the script changes it.
assert_check() {
    sed "$3" valid.po >$catalog
    assert_exit "$1" "$2" --check .
}

cp valid.po $catalog
assert_exit 0 "" --pot-only .
cmp valid.po $catalog || fail "--pot-only changed a catalog"
grep -qF '#. TRANSLATORS: a page number' assets/locale/tankcity.pot || fail "the comment was not extracted"
sed -i '2G' src/a.cpp # line numbers do not matter
assert_check 0 "" ""
assert_check 1 "1 untranslated" 's/"Graben"/""/'
assert_check 1 "1 untranslated" '/^msgid "50%/,+1d'
assert_check 1 "1 fuzzy" '/^msgctxt "verb"/i #, fuzzy'
assert_check 1 "1 obsolete" 's/^msgid "50%/msgid "Gone"\nmsgstr "Weg"\n\n&/'
assert_check 1 "1 obsolete" 's/^msgid "50%/#~ msgid "Gone"\n#~ msgstr "Weg"\n\n&/'
assert_check 1 "plural form" '/msgstr\[1\]/d'
assert_check 1 "plural form is empty" 's/"{} Abschüsse"/""/'
assert_check 1 "FixedString" "s/Seite/$(printf 'ж%.0s' {1..100})/"

sed -i 's/50% faster/Brand new/' src/a.cpp
assert_check 1 "tankcity.pot is stale" ""
assert_exit 0 "" .
grep -qF 'msgid "Brand new"' $catalog || fail "the new message was not merged"
sed -i '/^msgid "Brand new"/{n;s/""/"Neu"/}' $catalog
assert_exit 0 "" --check .
