"""The addresses at which other devices can reach this computer, likeliest first."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, IPv4Network, ip_address
from pathlib import Path
from typing import Final

import ifaddr
import psutil
from attrs import frozen

HOST_HEADER: Final = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)
# Adapters go by their short names on Linux and macOS, and by descriptions on Windows.
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|bridge|cni|lxc|lxd|podman|virbr|vmnet|veth|tun|tap|utun|wg|zt|ppp|ipsec)"
    r"|virtual|vbox|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
_WIRELESS: Final = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS: Final = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_CONTAINERS: Final = re.compile(r"^(docker|br-|cni|lxc|lxd|podman|virbr|veth)")
_CONTAINER_NETWORKS: Final = tuple(map(IPv4Network, ("172.17.0.0/16", "10.88.0.0/16")))
_CONTAINER_SIGNS: Final = ("/.dockerenv", "/run/.containerenv", "/run/WSL")
_TRANSLATED: Final = IPv4Network("192.0.0.0/29")


@frozen
class Address:
    """A host fit for a URL and, if phones probably cannot reach it, why not and what to do."""

    host: str
    doubt: str | None = None


def for_others(bind: str | None) -> list[Address]:
    """There are none if only this computer can connect."""
    if bind is None or _is_wildcard(bind):
        return _live()
    if is_local(bind):
        return []
    return [a for a in _live() if a.host == bind] or [Address(url_host(bind))]


def for_this_computer(bind: str | None) -> str:
    return "localhost" if bind is None or _is_wildcard(bind) else url_host(bind)


@cache
def local_name() -> str | None:
    """The name that this computer announces on its networks, such as `laptop.local`."""
    name = socket.gethostname()
    if sys.platform == "darwin":  # There, that may be a name that the router gave it.
        asked = ["/usr/sbin/scutil", "--get", "LocalHostName"]
        name = subprocess.run(asked, capture_output=True, text=True, check=False).stdout.strip()
    label = name.partition(".")[0].lower()
    return f"{label}.local" if re.fullmatch("[a-z0-9-]+", label) and not is_local(label) else None


def _live() -> list[Address]:
    """`ifaddr` tells what kind each adapter is, but also lists those that are down."""
    down = set()
    with suppress(OSError):  # Some emulators and sandboxes will not say.
        states = psutil.net_if_stats()
        for name, given in psutil.net_if_addrs().items():
            if name in states and not states[name].isup:
                down |= {each.address for each in given}
    return [address for address in ranked(ifaddr.get_adapters()) if address.host not in down]


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[Address]:
    """Put Wi-Fi before a cable, and both before VPNs and container bridges."""
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or (address := IPv4Address(ip.ip)).is_loopback:
                continue
            doubt = _doubt(address, adapter.nice_name)
            rank = (
                doubt is not None,
                bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix == 32,
                not _WIRELESS.search(adapter.nice_name),
                [address not in network for network in _HOME_NETWORKS],
            )
            found.append((rank, ip.ip, doubt))
    return [Address(host, doubt) for _, host, doubt in sorted(found)]


def _doubt(address: IPv4Address, adapter: str) -> str | None:
    if address.is_link_local:
        return "No router gave this computer an address. Join the Wi-Fi that the phones are on."
    if address in _TRANSLATED:
        return (
            "This network or hotspot has only IPv6. Join another, or use another phone's hotspot."
        )
    # Docker, Podman and WSL take their networks from these ranges, but so do some offices.
    inside = any(address in network for network in _CONTAINER_NETWORKS) or (
        address in _HOME_NETWORKS[-1] and any(Path(sign).exists() for sign in _CONTAINER_SIGNS)
    )
    if _CONTAINERS.search(adapter) or (inside and not _WIRELESS.search(adapter)):
        return "It is a container's. Join a Wi-Fi and host outside it, or forward the port."
    return None


def is_local(host: str) -> bool:
    """Whether this name means "myself" to whichever device is given it."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _is_wildcard(bind: str) -> bool:
    return bind in ("", "0.0.0.0", "::")
