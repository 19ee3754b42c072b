#!/usr/bin/env bash
# Runs the window tests on sdl2-compat, the SDL 2 API on top of SDL 3 that current distributions ship.
# Usage: sdl2_compat.sh BUILD_DIRECTORY. It needs a finished build, and micromamba.
set -euo pipefail
build_directory=$(realpath "$1")
prefix=$build_directory/sdl2-compat
library_directory=$prefix/runtime

[[ -e $prefix/lib/libSDL3.so.0 ]] || micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge sdl2

# Only SDL and its direct dependency, so that the game and the test tools keep the system's other libraries.
mkdir -p "$library_directory"
ln -sf ../lib/{libSDL2-2.0.so.0,libSDL3.so.0,libiconv.so.2} "$library_directory"
export LD_LIBRARY_PATH=$library_directory${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

loader_log=$(LD_DEBUG=libs "$build_directory/tankcity" --version 2>&1)
for library in libSDL2-2.0.so.0 libSDL3.so.0; do
    if ! grep -F "calling init: $library_directory/" <<<"$loader_log" | grep -qF "$library"; then
        echo "tankcity does not load $library from $library_directory" >&2
        exit 1
    fi
    echo "tankcity loads $(realpath "$library_directory/$library")"
done

ctest --test-dir "$build_directory" --tests-regex '^window-' --parallel "$(nproc)" --output-on-failure --no-tests=error
