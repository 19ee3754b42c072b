#!/usr/bin/env bash
# Gets the game in each of the README's ways, each in a bare Debian 12 root of its own, and plays it there as an
# ordinary user, in English and in Chinese. Screenshots go to PACKAGE_DIRECTORY/bare-root/.
# Usage: bare_root.sh PACKAGE_DIRECTORY [deb] [archive] [clone]
# It needs root, debootstrap and the packages of the window tests, and takes its mirror from this system's apt.
# `clone` builds the committed HEAD with this system's GCC and CMake, which must be outside /usr.
source "$(dirname "$0")/../cli/window_helpers.sh"
package_directory=$game
shift
(($# > 0)) || set -- deb archive clone
root=$scratch/root
home="/home/玩家 one"
menu_region=200x60+92+80
shared_directories=(/tmp/.X11-unix)
game=start_player_command

# exec_in_root NAMESPACE_OPTION USER COMMAND...: the mounts are private to COMMAND, and end with it.
exec_in_root() {
    local mounts directory
    printf -v mounts 'mount -t proc proc %q' "$root/proc"
    for directory in "${shared_directories[@]}"; do
        mkdir -p "$root$directory"
        printf -v mounts '%s && mount --bind -o ro %q %q' "$mounts" "$directory" "$root$directory"
    done
    exec unshare --mount "$1" bash -c "$mounts"' && exec chroot "$@"' - --userspec="$2:$2" "$root" \
        env -i PATH=/usr/local/bin:/usr/bin:/usr/sbin "${@:3}"
}

run_as_root() (
    exec_in_root --mount root DEBIAN_FRONTEND=noninteractive "$@" </dev/null
)

run_as_player() (
    exec_in_root --mount player HOME="$home" env --chdir="$home" "$@" </dev/null
)

# For start_game, which runs it in the background. `locale` need not be installed.
start_player_command() {
    exec_in_root --net player HOME="$home" DISPLAY="$DISPLAY" LANG="$locale" SDL_AUDIODRIVER=dummy \
        SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "$@"
}

install_in_root() {
    run_as_root apt-get install --yes --no-install-recommends "$@" &>apt.log || fail "apt-get install $*: $(tail apt.log)"
}

create_base_root() {
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
    debootstrap --variant=minbase bookworm "$root" "$mirror" >/dev/null
    cp -r /etc/apt/apt.conf.d/. "$root/etc/apt/apt.conf.d/"
    run_as_root apt-get update >/dev/null
    run_as_root useradd --create-home --home-dir "$home" player
    mv "$root" base
}

# Each install_WAY sets `executable` and `resource_directory`, as paths in the root.
install_deb() {
    cp "$package_directory"/tankcity_*.deb "$root/tmp/tankcity.deb"
    install_in_root /tmp/tankcity.deb
    executable=/usr/bin/tankcity resource_directory=/usr/share/tankcity
}

install_archive() {
    local packages
    cp "$package_directory"/tankcity-*-Linux.tar.gz "$root/tmp/tankcity.tar.gz"
    run_as_player mkdir game
    run_as_player tar -xf /tmp/tankcity.tar.gz -C game --strip-components 1
    read -ra packages < <(grep -oP 'apt install \Klibsdl2[-a-z0-9. ]+' "$root$home/game/README.md") ||
        fail "README.md has no apt command for the archive's libraries"
    install_in_root "${packages[@]}"
    executable=$home/game/tankcity resource_directory=$home/game
}

install_clone() {
    local gcc_prefix cmake_prefix tool
    gcc_prefix=$(realpath "$(dirname "$(c++ -print-libgcc-file-name)")/../../../..")
    cmake_prefix=$(realpath "$(dirname "$(realpath "$(command -v cmake)")")/..")
    [[ $gcc_prefix != /usr && $cmake_prefix != /usr ]] || fail "GCC is in $gcc_prefix and CMake in $cmake_prefix, expected neither in /usr"
    # What an installation of the two would provide.
    shared_directories+=("$gcc_prefix" "$cmake_prefix")
    for tool in c++ cmake; do cp --no-dereference "$(command -v $tool)" "$root/usr/local/bin/"; done
    printf '%s\n' "$gcc_prefix"/lib{,64} >"$root/etc/ld.so.conf.d/gcc.conf"
    install_in_root git sudo libc6-dev binutils
    run_as_root ldconfig
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"

    git clone --quiet --bare --no-local "$checkout" "$root/srv/tankcity.git"
    run_as_root chown -R player: /srv/tankcity.git
    run_as_player git clone --quiet file:///srv/tankcity.git
    run_as_player tankcity/scripts/play --version 2>play.log || fail "scripts/play: $(tail -n 30 play.log)"
    executable=$home/tankcity/build/tankcity resource_directory=$home/tankcity
}

# Prints a digest of the title's selected row, whose color nothing else in the region has.
hash_selected_row() {
    import -silent -window "$window" -crop $menu_region png:- |
        convert - -fill black +opaque "#$yellow_text" -depth 8 gray:- | md5sum
}

# capture_title LOCALE: sets `row_digest`.
capture_title() {
    locale=$1
    start_game "$executable"
    wait_until "the title's selected row is shown" region_has_color $menu_region $yellow_text
    sleep 1 # the title fades in
    row_digest=$(hash_selected_row)
    import -silent -window "$window" "$package_directory/bare-root/$way-$locale.png"
    stop_game
}

# The game does not start without its Chinese font.
assert_shows_chinese() {
    local english_digest
    capture_title C
    english_digest=$row_digest
    capture_title en_US.UTF-8
    [[ $row_digest == "$english_digest" ]] || fail "two captures of the English title differ"
    capture_title zh_CN.UTF-8
    [[ $row_digest != "$english_digest" ]] || fail "the title is in English under LANG=$locale"
}

assert_plays_pack() {
    data_directory=$root$home/.local/share/tankcity
    run_as_player mkdir 关卡
    print_test_level >"$root$home/关卡/1.txt"
    run_as_player "$executable" check "$resource_directory"/levels/{story,campaign,arenas} >/dev/null
    run_as_player "$executable" pack 关卡 -o "关卡 包.zip" >/dev/null
    start_game "$executable" "$home/关卡 包.zip"
    drive_to_water
    import -silent -window "$window" "$package_directory/bare-root/$way-play.png"
    stop_game
    assert_progress_saved
}

mkdir -p "$package_directory/bare-root"
create_base_root
start_x_server 640x480
for way in "$@"; do
    rm -rf --one-file-system "$root"
    cp -a base "$root"
    "install_$way"
    assert_shows_chinese
    assert_plays_pack
    # With --preserve-status, success means that the relay ran until the signal and then exited cleanly.
    run_as_player timeout --preserve-status 1 "$executable-relay" --bind 127.0.0.1 --port 0 >/dev/null
    echo "$way: $(run_as_player "$executable" --version) showed Chinese, played a zip and saved"
done
