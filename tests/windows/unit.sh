#!/usr/bin/env bash
# The unit tests, whose executable is beside the zip. Further arguments go to it.
source "$(dirname "$0")/wine.sh"
source "$windows_tests/../cli/window_helpers.sh"
start_x_server 1280x720
start_wine
unset SDL_VIDEODRIVER SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION

mkdir "坦克 大战"
cd "坦克 大战"
cp -r "$(dirname "$package_zip")"/{tankcity-tests.exe,fonts} "$checkout"/{assets,levels} .
wine tankcity-tests.exe "${@:3}"
