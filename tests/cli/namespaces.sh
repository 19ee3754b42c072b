# shellcheck shell=bash disable=SC2034
# A private internet of machines and routers, each a network namespace. Source this first: it runs the script again
# in new network, mount and PID namespaces. Nothing there has a route to the real network, and the kernel removes all
# of it, with its processes, however the script ends.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

skip_test() {
    echo "SKIPPED: $*"
    exit 77
}

if (($$ != 1)) || [[ -z ${TANKCITY_IS_ISOLATED:-} ]]; then
    for tool in unshare ip nft miniupnpd; do
        command -v $tool >/dev/null || skip_test "$tool is not installed"
    done
    isolate=(unshare --net --mount-proc --pid --fork --kill-child)
    ((EUID == 0)) || isolate+=(--map-root-user)
    cause=$("${isolate[@]}" sh -c 'ip link add name lan type bridge && nft add table inet probe' 2>&1) ||
        skip_test "this test needs the privilege to create network namespaces: $cause"
    TANKCITY_IS_ISOLATED=1 exec "${isolate[@]}" "$BASH" "$0" "$@"
fi

# `ip netns` keeps its names in /run/netns, which becomes private.
if [[ -d /run/netns ]]; then mount -t tmpfs tmpfs /run/netns; else mount -t tmpfs tmpfs /run; fi

namespace_prefix=main # each concurrent scenario has its own
public_subnet=11.0.0  # miniupnpd refuses to run on the subnets that are reserved for tests
declare -A addresses switches lan_subnets
last_address_index=1

# run_on MACHINE COMMAND...
run_on() {
    ip netns exec "$namespace_prefix-$1" "${@:2}"
}

# start_on MACHINE COMMAND...: in the background. $! is then the command's own process.
start_on() {
    ip netns exec "$namespace_prefix-$1" "${@:2}" &
}

# configure_links MACHINE IP_COMMAND...
configure_links() {
    printf '%s\n' "${@:2}" | ip -netns "$namespace_prefix-$1" -batch -
}

add_namespace() {
    ip netns add "$namespace_prefix-$1"
    configure_links "$1" "link set lo up"
}

add_internet() {
    add_namespace internet
    configure_links internet "link add name lan up type bridge"
    lan_subnets[internet]=$public_subnet
}

# add_machine NAME SWITCH: SWITCH is `internet` or a router. It sets addresses[NAME].
add_machine() {
    local name=$1 switch=$2
    addresses[$name]=${lan_subnets[$switch]}.$((++last_address_index))
    switches[$name]=$switch
    add_namespace "$name"
    configure_links "$switch" "link add name to-$name up master lan type veth peer name uplink netns $namespace_prefix-$name"
    configure_links "$name" "address add ${addresses[$name]}/24 broadcast + dev uplink" "link set uplink up"
    [[ $switch == internet ]] || configure_links "$name" "route add default via ${lan_subnets[$switch]}.1"
    wait_until "the link of $name is up" is_link_up "$name"
}

# The kernel reports a new link's carrier late when it is busy, and drops packets until then.
is_link_up() {
    [[ $(run_on "${switches[$1]}" bridge link show dev "to-$1") == *"state forwarding"* &&
        $(ip -netns "$namespace_prefix-${switches[$1]}" link show dev lan) == *"state UP"* &&
        $(ip -netns "$namespace_prefix-$1" link show dev uplink) == *"state UP"* ]]
}

# add_router NAME cone|symmetric [SWITCH]: it admits only replies and forwarded ports, and has no hairpin NAT. A cone
# keeps a socket's port, and a symmetric one picks a random port for each destination.
add_router() {
    local name=$1 port_policy=
    [[ $2 == cone ]] || port_policy=fully-random
    add_machine "$name" "${3:-internet}"
    lan_subnets[$name]=192.168.$last_address_index
    configure_links "$name" "link add name lan up type bridge" "address add ${lan_subnets[$name]}.1/24 broadcast + dev lan"
    run_on "$name" tee /proc/sys/net/ipv4/ip_forward <<<1 >/dev/null
    run_on "$name" nft -f - <<EOF
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input { type filter hook input priority 0; iifname uplink drop; }
    chain forward {
        type filter hook forward priority 0; policy drop;
        iifname lan accept; ct state established accept; ct status dnat accept;
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; oifname uplink masquerade $port_policy; }
}
EOF
}

# add_home MACHINE cone|symmetric: a machine behind a router of its own, which is named MACHINE-nat.
add_home() {
    add_router "$1-nat" "$2"
    add_machine "$1" "$1-nat"
}

# forward_port MACHINE PUBLIC_PORT PORT
forward_port() {
    run_on "${switches[$1]}" nft add rule inet filter prerouting iifname uplink udp dport "$2" dnat ip to "${addresses[$1]}:$3"
}

# block_route ROUTER OTHER_ROUTER: drops what ROUTER's machines send to the other's.
block_route() {
    run_on "$1" nft insert rule inet filter forward ip daddr "${addresses[$2]}" drop
}

# The link stays up, so that the machine sees only silence.
disconnect_machine() {
    configure_links "${switches[$1]}" "link set to-$1 nomaster"
}

reconnect_machine() {
    configure_links "${switches[$1]}" "link set to-$1 master lan"
}

# start_upnp ROUTER allow|deny
start_upnp() {
    cat >"$1.conf" <<EOF
ext_ifname=uplink
listening_ip=lan
ipv6_disable=yes
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
$2 0-65535 0.0.0.0/0 0-65535
EOF
    start_on "$1" miniupnpd -d -f "$1.conf" -P "$1.pid" &>"$1.upnp"
    wait_until "miniupnpd starts" is_udp_port_open "$1" 1900
}

# is_udp_port_open MACHINE PORT
is_udp_port_open() {
    [[ -n $(run_on "$1" ss --no-header --udp --listening --numeric "sport = $2") ]]
}

has_upnp_mapping() {
    [[ $(run_on "$1" nft list chain inet filter prerouting_miniupnpd) == *dnat* ]]
}
