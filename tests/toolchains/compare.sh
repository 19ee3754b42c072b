#!/usr/bin/env bash
# GCC and Clang, unoptimised and optimised, give the same hashes for the simulation, the bot and the stage
# generators. It takes a finished build directory, for the file readers.
source "$(dirname "$0")/../../scripts/setup.sh"
build_directory=$(realpath "$1")
cd "$checkout"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

shopt -s globstar
printf '#include "%s"\n' "$PWD"/src/{sim,bot,level/generator}/**/*.cpp "$PWD/tests/toolchains/print_hashes.cpp" >"$scratch/all.cpp"
read -ra libraries < <(pkg-config --libs zlib libutf8proc libzip)

# The bot is twenty times as slow without optimisation, so only the optimised builds also play long games.
short_bot_ticks=400
long_bot_ticks=1500

# print_hashes NAME COMPILER [FLAG...]
print_hashes() {
    "${@:2}" -std=c++23 -Iinclude -c "$scratch/all.cpp" -o "$scratch/$1.o"
    $CXX "$scratch/$1.o" "$build_directory"/libtankcity_{store,match,io,input,level,core}.a "${libraries[@]}" -o "$scratch/$1"
    "$scratch/$1" $short_bot_ticks tests/replays/*.tankreplay >"$scratch/$1.hashes"
    [[ $1 == *-O0 ]] || "$scratch/$1" $long_bot_ticks tests/replays/*.tankreplay >"$scratch/$1.long-hashes"
}

for level in -O0 -O2; do
    print_hashes "gcc$level" "$CXX" $level &
    print_hashes "clang$level" clang++-22 "$(print_gcc_install_option)" $level
    wait $!
done
for name in {gcc,clang}{-O0,-O2}; do
    diff "$scratch/gcc-O0.hashes" "$scratch/$name.hashes"
    echo "$name: the same $(wc -l <"$scratch/$name.hashes") hashes"
done
diff "$scratch"/{gcc,clang}-O2.long-hashes
echo "gcc-O2 and clang-O2: the same hashes for bot games of $long_bot_ticks ticks"
