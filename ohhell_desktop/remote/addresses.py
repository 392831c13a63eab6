"""This computer's addresses, from the system's own tables: no packet is sent to find them."""

import re
import socket
from ipaddress import ip_address, ip_network

import ifaddr

from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason

from . import limits

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8040
# The likeliest for a home first.
_LOCAL = [
    ip_network(each)
    for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16", "127.0.0.0/8")
]
# Adapters for containers, virtual machines and VPNs, which no phone at the table is on.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|vbox|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)


def is_local(address: str) -> bool:
    """Whether an address belongs to a private network, or to this computer."""
    return any(ip_address(address) in network for network in _LOCAL)


def _is_usable(address: str) -> bool:
    """Whether a socket can have an address. Windows still lists that of an unplugged adapter."""
    with socket.socket() as probe:
        try:
            probe.bind((address, 0))
        except OSError:
            return False
    return True


def own_addresses() -> list[str]:
    """This computer's private addresses, likeliest first. The last reaches only this computer."""
    found = {
        each.ip: bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and is_local(each.ip) and not ip_address(each.ip).is_loopback
    }

    def unlikely(address: str) -> tuple[bool, bool, int]:
        ip = ip_address(address)
        return ip.is_link_local, found[address], [ip in each for each in _LOCAL].index(True)

    return [*sorted(filter(_is_usable, found), key=unlikely), LOOPBACK]


def listen(addresses: list[str], port: int) -> list[socket.socket]:
    """Open a socket on each address, at this port or the next that is free. Port 0 is any port."""
    for address in addresses:
        if not is_local(address):
            raise KeepingError(KeepingReason.NOT_OUR_ADDRESS, address=address)
    cause = None
    for wanted in range(port, min(port + limits.PORTS_TRIED, 2**16)):
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                same = sockets[0].getsockname()[1] if sockets else wanted
                sockets.append(socket.create_server((address, same)))
            return sockets
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]
            for each in sockets:
                each.close()
    raise KeepingError(KeepingReason.CANNOT_LISTEN, address=f"{addresses[0]}:{port}", cause=cause)
