#!/usr/bin/env bash
# The installed tree and the packages run from any directory, without the checkout.
source "$(dirname "$0")/assertions.sh"
build=$(dirname "$game")
version=$("$game" --version)

# assert_runs EXECUTABLE LEVELS: it finds its own sprite sheet, and LEVELS are valid.
assert_runs() {
    game=$1
    [[ $("$game" --version) == "$version" ]] || fail "$game has another version"
    [[ $("$game-relay" --version) == "tankcity-relay ${version##* }" ]] || fail "$game-relay has another version"
    assert_exit 0 "" check "$2"/{story,campaign,arenas,examples}
    assert_exit 0 "" preview "$2"/campaign/01-* -o picture.png
    mv "$2/../assets" hidden
    assert_exit 1 "sprites.png: error" preview "$2"/campaign/01-* -o picture.png
    rm -r hidden
}

# assert_portable EXECUTABLE: it needs nothing that Debian 12 lacks. The build machine's own libstdc++ may be
# newer than Debian's, so starting it here would not show that.
assert_portable() {
    local max_glibc=GLIBC_2.36 dynamic_section library versions
    dynamic_section=$(readelf --dynamic "$1")
    [[ ! $dynamic_section =~ libstdc\+\+|libgcc_s ]] || fail "$1 has ${BASH_REMATCH[0]} in its dynamic section"
    ! grep -E 'R(UN)?PATH.*[:[]/' <<<"$dynamic_section" || fail "$1 has an absolute directory in its library path"
    for library in libsodium libminiupnpc libutf8proc; do
        # The build directory has a notice for each library that is linked statically.
        [[ -e unpacked/LICENSE.$library && $dynamic_section != *$library* ]] || [[ ! -e $build/LICENSE.$library ]] ||
            fail "$1 needs the shared $library, or the archive lacks its notice"
    done
    versions=$(readelf --version-info "$1" | grep -oE '\b(GLIBC|GLIBCXX|CXXABI|GCC)_[0-9.]+' | sort -uV)
    [[ $(grep -v '^GLIBC_' <<<"$versions") == "" ]] || fail "$1 needs the C++ runtime's symbols: $versions"
    sort --check=quiet --version-sort <<<"$versions"$'\n'$max_glibc || fail "$1 needs ${versions##*$'\n'}, expected at most $max_glibc"
}

cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
mv prefix "Jörg's prefix"
assert_runs "$scratch/Jörg's prefix/bin/tankcity" "Jörg's prefix/share/tankcity/levels"
for file in applications/{tankcity,zz-tankcity-pack}.desktop mime/packages/tankcity.xml \
    icons/hicolor/256x256/apps/tankcity.png; do
    [[ -s "Jörg's prefix/share/$file" ]] || fail "$file is not installed"
done
grep -qF "$version" "Jörg's prefix/share/man/man6/tankcity.6" || fail "the manual page has another version"
grep -qF "version=\"${version##* }\"" "Jörg's prefix"/share/metainfo/*.xml || fail "AppStream has another version"
entries=$(grep -A 1 '^\.TP' "Jörg's prefix/share/man/man6/tankcity.6")
names=$("$game" --help | grep -oE '^ +(-[a-z], ?)?(--)?[a-z][a-z-]+' | grep -oE '[a-z][a-z]+$') ||
    fail "--help names no option or command"
for name in $names; do
    grep -qwF "$name" <<<"$entries" || fail "the manual page has no entry for $name"
done

for option in $("$game-relay" --help | grep -oE -- '--[a-z-]+' || true); do
    grep -qF -- "${option//-/\\-}" "Jörg's prefix/share/man/man6/tankcity-relay.6" ||
        fail "the relay's manual page has no entry for $option"
done
[[ -s "Jörg's prefix/lib/systemd/system/tankcity-relay.service" ]] || fail "the relay's unit is not installed"

[[ -e $build/CPackConfig.cmake ]] || exit 0 # only a build with TANKCITY_STATIC_RUNTIME makes packages
cpack --config "$build/CPackConfig.cmake" -G TGZ -B packages >/dev/null
mkdir unpacked
tar -xf packages/*.tar.gz -C unpacked --strip-components 1
assert_runs "$scratch/unpacked/tankcity" unpacked/levels

# assert_bundled EXECUTABLE NOTICE_DIRECTORY LIBRARY...: it loads the package's copy of each library that the build has.
assert_bundled() {
    local library
    for library in "${@:3}"; do
        [[ -e $build/packaging/LICENSE.$library ]] || continue
        [[ -s $2/LICENSE.$library && $(ldd "$1" | grep "$library\.") == *"=> $scratch/"* ]] ||
            fail "$1 loads the system's $library, or $2 lacks its notice"
    done
}
assert_bundled "$game" unpacked libunibreak libzip libbz2

# Only a library that dpkg knows can be a dependency.
if dpkg-query -S "*/$(ldd "$game" | awk '/libSDL2-2/ { print $3 }' | cut -d/ -f3-)" >/dev/null 2>&1; then
    cpack --config "$build/CPackConfig.cmake" -G DEB -B packages >/dev/null
    [[ $(dpkg-deb --field packages/*.deb Depends) == *libsdl2-mixer* ]] || fail "the .deb does not depend on its libraries"
    [[ $(dpkg-deb --field packages/*.deb Depends) == *libenet* ]] || fail "the .deb does not depend on ENet"
    [[ $(dpkg-deb --field packages/*.deb Depends) == *libzip* ]] || fail "the .deb does not depend on libzip"
    dpkg-deb --extract packages/*.deb root
    assert_bundled "$scratch/root/usr/bin/tankcity" root/usr/share/doc/tankcity libunibreak
    for executable in {root/usr/bin,unpacked}/tankcity{,-relay}; do assert_portable "$executable"; done
    assert_runs "$scratch/root/usr/bin/tankcity" root/usr/share/tankcity/levels
fi
