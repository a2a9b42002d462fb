"""This machine's addresses, read from its interfaces without contacting anyone."""

import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = ("br-", "docker", "tailscale", "tun", "utun", "veth", "virbr", "vmnet", "wg")


def lan_addresses() -> list[str]:
    """The IPv4 addresses at which others may reach this machine, the likeliest first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (name.startswith(VIRTUAL_ADAPTERS) or "virtual" in name, not address.is_private, address)
        for name, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [str(address) for *_, address in ranked]


def own_names() -> list[str]:
    """Every name and address that means this machine."""
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
