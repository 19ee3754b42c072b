#!/usr/bin/env bash
# Measures a command's frames, memory and first frame beside those of floor.cpp, on SDL's software renderer in Xvfb.
# Usage: frame_cost.sh build/tankcity --stage 1 --window 1152x648
# It takes the medians of RUNS runs, each of which measures DURATION seconds after WARM_UP seconds. The first frame is
# noisier, so it is the minimum of LAUNCHES launches. Each run has an empty data directory.
set -euo pipefail
export LC_ALL=C.UTF-8
: "${RUNS:=3}" "${WARM_UP:=4}" "${DURATION:=4}" "${LAUNCHES:=9}"
(($# > 0)) || { sed -n '3s/^# //p' "$0" >&2 && exit 2; }

source_directory=$(dirname "$0")
work_directory=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work_directory"' EXIT

read -ra sdl_flags < <(pkg-config --cflags --libs sdl2 SDL2_mixer)
"${CXX:-c++}" -O2 "$source_directory/floor.cpp" -o "$work_directory/floor" -Wl,--as-needed "${sdl_flags[@]}"
"${CXX:-c++}" -O2 -shared -fPIC -fno-exceptions -fno-threadsafe-statics "$source_directory/frame_probe.cpp" \
    -o "$work_directory/probe.so" -Wl,--as-needed

# Without -noreset the server would restart after each client, and delay the next launch.
mkfifo "$work_directory/display"
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$work_directory/display" 2>/dev/null &
read -r display_number <"$work_directory/display"
export DISPLAY=:$display_number SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# run_probe SERIES WARM_UP DURATION COMMAND...: appends a line to the file of SERIES.
run_probe() (
    XDG_DATA_HOME=$(mktemp -d -p "$work_directory")
    export XDG_DATA_HOME PROBE_OUTPUT=$work_directory/$1.txt PROBE_WARM_UP=$2 PROBE_DURATION=$3
    PROBE_LAUNCH_TIME=$EPOCHREALTIME LD_PRELOAD=$work_directory/probe.so exec "${@:4}" >/dev/null
)

# print_row LABEL SERIES COLUMN RANK: prints the RANKth smallest value of the game and of the floor.
print_row() {
    local values=() program
    for program in game floor; do
        values+=("$(cut -d ' ' -f "$3" "$work_directory/$program-$2.txt" | sort -g | sed -n "$4p")")
    done
    printf '%-22s%10s%10s\n' "$1" "${values[@]}"
}

for ((index = 0; index < RUNS; index++)); do
    run_probe game-runs "$WARM_UP" "$DURATION" "$@"
    run_probe floor-runs 1 "$DURATION" "$work_directory/floor"
done
for ((index = 0; index < LAUNCHES; index++)); do
    run_probe game-launches 0 0.1 "$@"
    run_probe floor-launches 0 0.1 "$work_directory/floor"
done

printf '%-22s%10s%10s\n' "" game floor
if ((RUNS > 0)); then
    median_rank=$(((RUNS + 1) / 2))
    print_row "CPU for a frame, ms" runs 1 $median_rank
    print_row "Frames a second" runs 2 $median_rank
    print_row "Late frames, at most" runs 3 "$RUNS"
    print_row "Peak memory, MiB" runs 4 $median_rank
fi
if ((LAUNCHES > 0)); then print_row "First frame, ms" launches 5 1; fi
