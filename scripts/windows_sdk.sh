# shellcheck shell=bash
# Makes build-windows/sdk: the cross compiler, and static Windows builds of Debian's libraries.
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

sdk=$checkout/build-windows/sdk
sdk_packages=(make pkg-config dpkg-dev autoconf automake libtool libz-mingw-w64-dev mingw-w64-common)
sdk_sources=(libsdl2 libogg libvorbis libsdl2-image libsdl2-mixer libzip utf8proc libunibreak enet libsodium miniupnpc)
target_triplet=x86_64-w64-mingw32
# From GCC 14 that warning is an error, which libzip 1.7 predates.
sdk_compiler_flags="-O2 -DNDEBUG -std=gnu17 -ffunction-sections -Wno-incompatible-pointer-types"

# Debian's MinGW has GCC 12, which lacks much of C++23.
install_cross_compiler() {
    [[ ! -x $sdk/compiler/bin/$target_triplet-g++ ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The Windows build needs micromamba, to install conda-forge's cross compiler. Put it on PATH." >&2
        return 1
    fi
    micromamba create --yes --quiet --prefix "$sdk/compiler" --override-channels -c conda-forge 'gxx_impl_win-64>=15.2'
}

# Uses the system's mirrors through a private deb-src list, so apt's own configuration stays as it is.
download_sdk_sources() (
    mkdir -p "$sdk"/sources/lists/partial
    cd "$sdk/sources" || exit
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Origin: Debian' |
        sort -u >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --download-only --only-source "${sdk_sources[@]}"
    for name in "${sdk_sources[@]}"; do
        dpkg-source --no-check --extract "$name"_*.dsc "$name" # apt has verified the files
        cp "$name/debian/copyright" "$sdk/licenses/$name.txt"
    done
)

# build_with_cmake SOURCE [OPTION...]
# windows.h includes the AVX intrinsics, which double the compile time of a file. These libraries need only SSE3.
build_with_cmake() {
    cmake -S "$sdk/sources/$1" -B "$sdk/sources/$1/cross" --toolchain "$checkout/cmake/windows.cmake" \
        --install-prefix "$sdk" -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS="$sdk_compiler_flags -D_X86INTRIN_H_INCLUDED -D_IMMINTRIN_H_INCLUDED -include pmmintrin.h" "${@:2}"
    make -C "$sdk/sources/$1/cross" -j "$jobs" install
}

# build_with_autotools SOURCE [OPTION...]
build_with_autotools() (
    cd "$sdk/sources/$1" || exit
    PATH=$sdk/compiler/bin:$PATH
    unset CXX
    autoreconf --force --install
    ./configure --host=$target_triplet --prefix="$sdk" --disable-shared --disable-dependency-tracking \
        CFLAGS="$sdk_compiler_flags" "${@:2}"
    make -j "$jobs" install
)

# write_pkg_config NAME SOURCE REQUIREMENTS: for a library whose static build installs none.
write_pkg_config() {
    local version
    version=$(dpkg-parsechangelog --file "$sdk/sources/$2/debian/changelog" --show-field Version)
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${version%%[+-]*}" "Requires: $3" "Libs: -L$sdk/lib -l$1" \
        >"$sdk/lib/pkgconfig/$1.pc"
}

# Each has only what the game calls, and the formats of docs/skins.md.
build_sdl_libraries() {
    build_with_cmake libsdl2 -DSDL_{SHARED,TEST,OPENGLES,VULKAN,SENSOR}=OFF
    build_with_cmake libogg -DINSTALL_DOCS=OFF -DBUILD_TESTING=OFF
    build_with_cmake libvorbis
    build_with_cmake libsdl2-image -DSDL2IMAGE_{SAMPLES,AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    build_with_cmake libsdl2-mixer -DSDL2MIXER_{SAMPLES,VENDORED,DEPS_SHARED,CMD,MIDI,MOD,OPUS,FLAC_LIBFLAC,MP3_MPG123}=OFF \
        -DSDL2MIXER_{FLAC_DRFLAC,MP3_DRMP3}=ON -DSDL2MIXER_VORBIS=VORBISFILE -DSDL2MIXER_VORBIS_VORBISFILE_SHARED=OFF
    # The game has its own main(), and chooses each executable's subsystem.
    sed -i -E 's/ (-lmingw32|-mwindows|-lSDL2main|-Dmain=SDL_main)//g' "$sdk/lib/pkgconfig/sdl2.pc"
    write_pkg_config SDL2_image libsdl2-image sdl2
    write_pkg_config SDL2_mixer libsdl2-mixer "sdl2 vorbisfile"
}

build_other_libraries() {
    build_with_cmake libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    build_with_cmake utf8proc
    build_with_cmake miniupnpc -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
    build_with_autotools libunibreak
    build_with_autotools enet
    build_with_autotools libsodium
}

# copy_package PACKAGE ROOT: copies what a Debian package has below ROOT, which must not depend on the host's ABI.
copy_package() {
    dpkg-query --listfiles "$1" | sed -nE "s,^$2/((include|share/cmake)/.*\.(h|hpp|cmake)|lib/libz\.a)$,\1,p" |
        (cd "$2" && xargs cp --parents --target-directory "$sdk")
    cp "/usr/share/doc/$1/copyright" "$sdk/licenses/$1.txt"
}

copy_prebuilt_libraries() {
    for package in libcli11-dev libutfcpp-dev nlohmann-json3-dev; do copy_package $package /usr; done
    copy_package libz-mingw-w64-dev /usr/$target_triplet
    cp /usr/share/doc/mingw-w64-common/copyright "$sdk/licenses/mingw-w64.txt"
    cp "$sdk/compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" "$sdk/licenses/gcc-runtime.txt"
}

# Does nothing if this file is unchanged since the last complete run.
install_sdk() {
    install_packages "${sdk_packages[@]}"
    if cmp --silent "${BASH_SOURCE[0]}" "$sdk/built-by.sh"; then return 0; fi
    rm -rf "${sdk:?}"/{sources,include,lib,share,licenses}
    mkdir -p "$sdk/licenses"
    install_cross_compiler
    echo "Building the libraries for Windows, which takes some minutes. The log is $sdk/build.log" >&2
    {
        download_sdk_sources
        copy_prebuilt_libraries
        build_sdl_libraries
        build_other_libraries
    } >"$sdk/build.log" 2>&1
    cp "${BASH_SOURCE[0]}" "$sdk/built-by.sh"
}
