# shellcheck shell=bash disable=SC2034
# Source this first. The script's arguments are then the zip for Windows, and the Linux game to compare with.
# It isolates the script as cli/namespaces.sh does, so no Wine process outlives it or reaches the real network.
windows_tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
source "$windows_tests/../cli/namespaces.sh"
ip link set lo up

package_zip=$(realpath "$1")
linux_game=$(realpath "$2")
export WINEPREFIX=${WINEPREFIX:-$(dirname "$package_zip")/wine-prefix}
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export LC_ALL=C.UTF-8 # Wine decodes file names by the locale
unset DISPLAY WAYLAND_DISPLAY

# Wine's server writes the registry, which lists the network driver, only on a timer and on a clean exit. The end of a
# test kills the server, so the one that creates the prefix is left to exit.
create_prefix() {
    rm -rf "$WINEPREFIX"
    wine wineboot --init &>wine.log || fail "Wine does not start: $(<wine.log)"
    wineserver --wait
    grep -qF 'Services\\nsiproxy' "$WINEPREFIX/system.reg" || fail "the prefix $WINEPREFIX has no network driver"
}

# Creates the prefix if it is missing, and empties the game's data directory. Wine's services inherit DISPLAY. Its
# server owns every socket, so it runs on the machine wine_machine if that is set.
start_wine() {
    [[ -f $WINEPREFIX/system.reg ]] || create_prefix
    local launcher=()
    [[ -z ${wine_machine:-} ]] || launcher=(run_on "$wine_machine")
    "${launcher[@]}" wineserver --persistent
    "${launcher[@]}" wine cmd /c exit &>wine.log || fail "Wine does not start: $(<wine.log)"
    data_directory=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/tankcity
    rm -rf "$data_directory"
}

# Sets package_directory, and writes a launcher in bin/ for each executable.
unpack_package() {
    unzip -q "$package_zip" -d "坦克 大战"
    package_directory=$(realpath "坦克 大战"/*)
    mkdir bin
    local name
    for name in tankcity.com tankcity.exe tankcity-relay.exe; do
        # Wine would open an invisible window without a display.
        cat >"bin/$name" <<EOF
#!/usr/bin/env bash
export SDL_VIDEODRIVER=none
[[ -z \${DISPLAY:-} ]] || SDL_VIDEODRIVER=windows
exec wine $(printf %q "$package_directory/$name") "\$@"
EOF
        chmod +x "bin/$name"
    done
    windows_game=$PWD/bin/tankcity.com windows_gui_game=$PWD/bin/tankcity.exe windows_relay=$PWD/bin/tankcity-relay.exe
}
