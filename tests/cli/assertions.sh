# shellcheck shell=bash disable=SC2034
# Shared by the tests of the real executable, whose argument is the executable's path.
set -euo pipefail

game=$(realpath "$1")
checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export SDL_AUDIODRIVER=dummy XDG_DATA_HOME="$scratch/data" LANGUAGE=en
unset LC_MESSAGES
timeout_seconds=${TANKCITY_TEST_TIMEOUT:-120}
poll_seconds=0.05

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# assert_exit STATUS TEXT ARGUMENT...: the game exits with STATUS, and its standard error contains TEXT.
assert_exit() {
    local expected=$1 text=$2 status=0
    shift 2
    "$game" "$@" >out 2>err || status=$?
    [[ $status == "$expected" ]] || fail "tankcity $*: exit status $status, expected $expected: $(<err)"
    [[ $(<err) == *"$text"* ]] || fail "tankcity $*: '$text' is not in: $(<err)"
}

# assert_output_json FILTER: the jq filter is true for the last command's output, as a list of its lines.
assert_output_json() {
    jq -se "$1" out >/dev/null || fail "$1 is false for: $(tail -n 1 out)"
}

# wait_until DESCRIPTION COMMAND...
wait_until() {
    local description=$1 deadline=$((SECONDS + timeout_seconds))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting until $description"
        sleep "$poll_seconds"
    done
}

has_exited() {
    ! kill -0 "$1" 2>/dev/null
}

# print_rows COUNT TEXT
print_rows() {
    for _ in $(seq "$1"); do echo "$2"; done
}
