#!/usr/bin/env bash
# The installed desktop entries open a replay and offer a zip, through GIO as in a file manager, also while the game runs.
source "$(dirname "$0")/window_helpers.sh"
start_x_server 1280x720
prefix=$scratch/prefix
cmake --install "$(dirname "$game")" --prefix "$prefix" >/dev/null
export PATH=$prefix/bin:$PATH XDG_DATA_DIRS=$prefix/share XDG_CONFIG_HOME=$scratch/config XDG_CONFIG_DIRS=$scratch/config
export LC_ALL=C.UTF-8 GIO_USE_VFS=local
dialog_title=60x24+100+38

# The system's types, and an archive manager whose name sorts after "tankcity".
cp /usr/share/mime/packages/freedesktop.org.xml "$prefix/share/mime/packages/"
printf '%s\n' '[Desktop Entry]' Type=Application Name=Archiver 'Exec=true %f' 'MimeType=application/zip;application/gzip;' \
    >"$prefix/share/applications/xarchiver.desktop"
PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database "$prefix/share/mime"
update-desktop-database "$prefix/share/applications"
desktop-file-validate "$prefix"/share/applications/*tankcity*.desktop

replay="$scratch/我的 文件/第一 关.tankreplay" pack="$scratch/我的 文件/关卡 包.zip"
mkdir "我的 文件" levels
cp "$checkout/tests/replays/river-alone.tankreplay" "$replay"
print_test_level >levels/1.txt
echo 'title: Gift' >levels/pack.txt
"$game" pack levels -o "$pack" >/dev/null

zip_handlers=$(gio mime application/zip)
[[ $zip_handlers == Default*": xarchiver.desktop"$'\n'*zz-tankcity-pack.desktop* ]] || fail "unexpected handlers: $zip_handlers"

# The window of an earlier game is renamed, so that find_window finds the new one.
# open_with_gio ARGUMENT...
open_with_gio() {
    xdotool set_window --name Earlier "$window"
    gio "$@"
    wait_until "gio $1 opens a window" find_window "Tank City"
    launched_pids+=("$(xdotool getwindowpid "$window")")
    xdotool windowfocus --sync "$window"
}

launched_pids=()
trap 'kill "${launched_pids[@]}" $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
mkdir -p "$data_directory"
echo '{"format": "Tank City settings", "version": 3, "window": {"width": 384, "height": 216}}' >"$data_directory/settings.json"
start_game --language en
wait_for_title

open_with_gio open "$replay"
wait_until "the replay is shown" region_has_color 208x208+88+4 $brick
grep -qzxF "$replay" "/proc/${launched_pids[0]}/cmdline" || fail "the game was not started with the replay"

open_with_gio launch "$prefix/share/applications/zz-tankcity-pack.desktop" "$pack"
wait_until "the installation is offered" region_has_color $dialog_title $yellow_text
xdotool key Return
wait_until "the zip is installed" cmp -s "$pack" "$data_directory/levels/gift.zip"
drive_to_water

for launched_pid in "${launched_pids[@]}"; do
    kill -TERM "$launched_pid"
done
kill -TERM "$pid"
wait_for_exit 0
wait_until "the launched games exit" is_window_destroyed
assert_progress_saved
