#!/usr/bin/env bash
# The zip's files, and each executable's imports, subsystem, icon, manifest and version.
linux_game=$(realpath "$2")
source "$(dirname "$0")/../cli/assertions.sh"
unzip -q "$(cd "$OLDPWD" && realpath "$1")"
cd tankcity-*-Windows

for path in assets fonts levels/campaign licenses/{tankcity,libsdl2,mingw-w64}.txt; do
    [[ -e $path ]] || fail "the zip has no $path"
done
[[ -z $(find . -iname '*.dll') ]] || fail "the zip has a DLL"

system_dlls='api-ms-win-crt-.*|advapi32|bcrypt|comctl32|gdi32|imm32|iphlpapi|kernel32|ole32|oleaut32|setupapi|shell32|user32|version|winmm|ws2_32'
version=$("$linux_game" --version)
for entry in tankcity.exe:GUI tankcity.com:CUI tankcity-relay.exe:CUI; do
    file=${entry%:*}
    headers=$(objdump --private-headers "$file")
    imports=$(sed -n 's/^\tDLL Name: //p' <<<"$headers")
    grep -qi kernel32 <<<"$imports" || fail "objdump lists no imports of $file"
    if grep -viEx "($system_dlls)\.dll" <<<"$imports"; then fail "$file imports a DLL that is not part of Windows"; fi
    grep -q "^Subsystem.*Windows ${entry#*:}" <<<"$headers" || fail "the subsystem of $file is not ${entry#*:}"

    objcopy --output-target=binary --only-section=.rsrc "$file" "$scratch/resources"
    # An entry at the first level of the resource directory is a type, and 14 is RT_GROUP_ICON.
    grep -qE '^[0-9a-f]+   Entry: ID: 0x0+e,' <<<"$headers" || fail "$file has no icon"
    grep -qa '>UTF-8</activeCodePage>' "$scratch/resources" || fail "$file has no UTF-8 manifest"
    [[ $(strings --encoding=l "$scratch/resources") == *ProductVersion$'\n'"${version##* }"* ]] ||
        fail "$file does not have version ${version##* }"
done
