# shellcheck shell=bash disable=SC2034
# What the other scripts and .ci/run share.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

game_packages=(make pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libcli11-dev libutfcpp-dev
    libutf8proc-dev libvorbis-dev nlohmann-json3-dev zlib1g-dev libzip-dev libenet-dev libsodium-dev libminiupnpc-dev
    libgettextpo-dev libunibreak-dev libfreetype-dev xfonts-wqy xfonts-efont-unicode)
packing_packages=(dpkg-dev file)
# miniupnpd-nftables is only the executable. The package miniupnpd would add a service, and ask questions.
test_packages=(catch2 xvfb xfonts-base x11-utils xdotool openbox wmctrl procps imagemagick jq zip binutils
    iproute2 nftables miniupnpd-nftables gettext "${packing_packages[@]}")
lint_packages=(clang-22 clang-format-22 clang-tidy-22 libsndfile1-dev shellcheck git)
needs="make, pkg-config, SDL2, SDL2_image, SDL2_mixer, libvorbis, CLI11, utfcpp, utf8proc, nlohmann/json, zlib,
libzip, ENet, libsodium, miniupnpc, libgettextpo, libunibreak, FreeType, and the WenQuanYi and efont bitmap fonts;
the tests also need Catch2, gettext, Xvfb, xwininfo, xdotool, Openbox, wmctrl, ImageMagick, jq, zip, iproute2, nftables and miniupnpd"

min_gcc_version=16
min_cmake_version=4.4

# is_version_at_least VERSION MINIMUM
is_version_at_least() {
    printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort
}

# Exports CXX as the first compiler that is recent enough. Exits with the cause if the compiler or CMake is too old.
require_toolchain() {
    local candidates=(c++ g++ "g++-$min_gcc_version") compiler version found=none errors=()
    [[ -z ${CXX:-} ]] || candidates=("$CXX")
    for compiler in "${candidates[@]}"; do
        # shellcheck disable=SC2086 # CXX may have arguments
        version=$($compiler -dumpfullversion 2>/dev/null) || continue
        found="$version ($compiler)"
        if is_version_at_least "$version" $min_gcc_version; then
            export CXX=$compiler
            found=
            break
        fi
    done
    [[ -z $found ]] || errors+=("GCC $min_gcc_version or later, but found $found. Install it, and put it on PATH or in CXX.")

    version=$(cmake --version 2>/dev/null | sed -n '1s/^cmake version //p') || true
    is_version_at_least "${version:-0}" $min_cmake_version ||
        errors+=("CMake $min_cmake_version or later, but found ${version:-none}. Install it, and put it on PATH.")

    ((${#errors[@]} > 0)) || return 0
    printf 'Tank City needs %s\n' "${errors[@]}" >&2
    exit 1
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# From version 3, Debian and Ubuntu have Catch2 as libcatch2-dev, with catch2 as another name for it.
if has_apt && dpkg-query -W libcatch2-dev >/dev/null 2>&1; then test_packages[0]=libcatch2-dev; fi

# Installs those of the packages that are missing, after naming them.
install_packages() {
    has_apt || return 0
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    # One broken third-party source fails an update, but need not fail the install.
    "${as_root[@]}" apt-get update >&2 || true
    if ! "${as_root[@]}" apt-get install --yes --no-remove --no-install-recommends "${missing[@]}" >&2; then
        echo "apt could not install these without removing other packages, or failed: ${missing[*]}" >&2
        return 1
    fi
}

# Configures and builds a CMake preset. Standard output is left to the game.
build() (
    cd "$checkout"
    local configure=(cmake --preset "$@" --log-level=WARNING -DCMAKE_TARGET_MESSAGES=OFF) messages
    if messages=$("${configure[@]}" 2>&1 >/dev/null); then
        [[ -z $messages ]] || echo "$messages" >&2
    elif ! "${configure[@]}" --fresh >/dev/null; then # the cache may name a compiler that has been replaced
        echo "If the error above is about a missing package:" >&2
        echo "Tank City needs $needs. Install them with their development files, and run this again." >&2
        exit 1
    fi
    cmake --build --preset "$1" --parallel "$jobs" >&2
)

# Prints the option that makes Clang use the libstdc++ of CXX.
print_gcc_install_option() {
    echo "--gcc-install-dir=$(realpath "$(dirname "$($CXX -print-libgcc-file-name)")")"
}

# Runs clang-tidy on the files that standard input lists, with the compile commands in the directory $1.
# Further arguments go to clang-tidy.
# Parsing the standard headers would be most of its time, so they are precompiled.
run_clang_tidy() {
    printf '#include <%s>\n' algorithm chrono filesystem format functional future map mutex ranges set >"$1/standard.hpp"
    clang++-22 "$(print_gcc_install_option)" -std=c++23 -pthread -fpch-instantiate-templates "$1/standard.hpp" \
        -o "$1/standard.pch"
    xargs -r -d '\n' -n 1 -P "$jobs" clang-tidy-22 -p "$1" --quiet \
        --extra-arg=-pthread --extra-arg=-Wno-macro-redefined --extra-arg=-include-pch --extra-arg="$1/standard.pch" \
        "${@:2}"
}

# Lints each file that standard input lists by itself, which also finds a missing include.
lint_files() (
    cd "$checkout"
    cmake --preset lint -Wno-unused-cli >/dev/null
    run_clang_tidy "$checkout/build-lint"
)

# Lints all the code within CI's time limit: one directory at a time, and with less inlining in the static analyzer.
lint_directories() (
    cd "$checkout"
    cmake --preset lint -B build-lint/unity -DCMAKE_UNITY_BUILD=ON -Wno-unused-cli >/dev/null
    cp tests/.clang-tidy build-lint/unity/tests/ # clang-tidy looks for it beside the generated units
    sed -nE 's/^ *"file": "(.*)",?$/\1/p' build-lint/unity/compile_commands.json |
        run_clang_tidy "$checkout/build-lint/unity" --extra-arg={-Xclang,-analyzer-config,-Xclang,mode=shallow}
)

require_toolchain
