#!/usr/bin/env bash
# The command line of tankcity-relay, on loopback. The argument is its path.
source "$(dirname "$0")/assertions.sh"

assert_exit 0 "" --help
grep -qF -- --port out || fail "--help does not name --port"
assert_exit 2 "--port" --port 65536
assert_exit 2 "--max-rooms" --max-rooms 0
assert_exit 2 "'example' is not an IPv4 address" --bind example
if readelf --dynamic "$game" 2>&1 | grep -q SDL; then fail "the relay links SDL"; fi

stop_signal=${TANKCITY_STOP_SIGNAL:-TERM}
mkfifo stdout
"$game" --bind 127.0.0.1 --port 0 >stdout 2>stderr &
relay_pid=$!
IFS=$'\r' read -r line <stdout
[[ $line =~ listening\ on\ UDP\ port\ ([1-9][0-9]*)$ ]] || fail "unexpected first line: $line"
port=${BASH_REMATCH[1]}
assert_exit 1 "cannot listen on 127.0.0.1:$port" --bind 127.0.0.1 --port "$port"

# A RelayRegister without a cookie is answered by a RelayChallenge.
{ printf '\xe0'; head -c 52 /dev/zero; } >request
exec 3<>"/dev/udp/127.0.0.1/$port"
cat request >&3
timeout 60 dd bs=2000 count=1 status=none <&3 >response
[[ $(od -An -tx1 -N1 response) == " e1" && $(wc -c <response) == 33 ]] || fail "the answer is no RelayChallenge"

kill -"$stop_signal" "$relay_pid"
wait "$relay_pid" || fail "exit status $? after SIG$stop_signal, expected 0"
if grep -qF 127.0.0.1 stderr; then fail "the relay logged an address: $(<stderr)"; fi
