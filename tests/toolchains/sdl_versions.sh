#!/usr/bin/env bash
# Every SDL function that the executable imports exists in the minimum version, according to its header's \since tag.
# Usage: sdl_versions.sh EXECUTABLE PREFIX=VERSION...
set -euo pipefail
executable=$1
shift
header_directory=$(pkg-config --variable=includedir sdl2)/SDL2

# Lines of FUNCTION VERSION. A tag may continue "(and as a macro since VERSION)", and then that version counts.
function_versions=$(cat "$header_directory"/SDL*.h | awk '
    /\\since|^ \* +since / && match($0, /[0-9]+\.[0-9]+\.[0-9]+/) { version = substr($0, RSTART, RLENGTH) }
    /^extern .*SDLCALL/ && version { sub(/.*SDLCALL +/, ""); sub(/[ (].*/, ""); print $0, version; version = "" }')
imports=$(nm --dynamic --undefined-only --format=just-symbols "$executable" | cut -d@ -f1)

status=0
for requirement in "$@"; do
    prefix=${requirement%=*} minimum=${requirement#*=}
    read -r function version < <(grep -wFf <(grep "^${prefix}_" <<<"$imports") <<<"$function_versions" | sort -k2V | tail -n 1)
    echo "$function needs $version; the stated minimum is $minimum"
    printf '%s\n' "$version" "$minimum" | sort --version-sort --check=quiet || status=1
done
exit $status
