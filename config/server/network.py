"""This machine's addresses, read from its interfaces without contacting anyone."""

import re
import socket
from enum import IntEnum
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr


class Kind(IntEnum):
    """What an adapter is, the likeliest to have phones on it first."""

    WIFI = 0
    CABLE = 1
    WIFI_OR_CABLE = 2  # macOS names both alike
    UNKNOWN = 3
    VIRTUAL = 4


# Linux and macOS give short names, and Windows the driver's description. The first match counts,
# since a virtual adapter often calls itself Ethernet or Wi-Fi too.
_NAMES = {
    Kind.VIRTUAL: (
        r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
        r"|virtual|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|warp|anyconnect"
        r"|fortinet|juniper|bluetooth|loopback"
    ),
    Kind.WIFI: r"^wl|wi-?fi|wireless|wlan|802\.11",
    Kind.CABLE: r"^(eth|en[opsx])|ethernet|gbe|gigabit",
    Kind.WIFI_OR_CABLE: r"^en\d",
    Kind.UNKNOWN: "",
}


class Address(NamedTuple):
    """An IPv4 address at which others may reach this machine."""

    ip: str
    adapter: str
    kind: Kind


def addresses() -> list[Address]:
    """All that the machine has now, the likeliest first."""
    found = [
        Address(ip.ip, adapter.nice_name, _kind(adapter.nice_name, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("0.", "127.", "169.254."))
    ]
    return sorted(found, key=lambda one: (one.kind, not IPv4Address(one.ip).is_private, one.ip))


def _kind(name: str, prefix: int) -> Kind:
    """An adapter's kind. One that has no room for neighbours is a tunnel, whatever its name."""
    if prefix == 32:
        return Kind.VIRTUAL
    return next(kind for kind, names in _NAMES.items() if re.search(names, name, re.I))


def lan_addresses() -> list[str]:
    """The addresses alone."""
    return [address.ip for address in addresses()]


def own_names() -> list[str]:
    """Every name and address that means this machine."""
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
