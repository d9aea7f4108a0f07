"""Opening the server at the right address, and saying why that cannot be done."""

import errno
import socket
from collections.abc import Sequence
from contextlib import suppress

from game.phones.addresses import Address
from game.phones.files import Files
from game.phones.limits import Limits
from game.phones.listen import EVERYWHERE, Listen
from game.phones.server import Server
from game.storage.phones import Evening

NO_NETWORK = (
    "This laptop is not on a home network. Join your Wi-Fi, or a phone’s hotspot; no internet is needed."
)


class CannotListen(Exception):
    """The message tells the host why."""


def open_door(
    listen: Listen, addresses: Sequence[Address], evening: Evening, files: Files, limits: Limits
) -> tuple[Server, str]:
    """The server, and the host that phones call. It keeps the evening's address and port if it can."""
    hosts = [each.host for each in addresses]
    best = evening.host if evening.host in hosts else next(iter(hosts), "")
    host = listen.host or best
    name = listen.name or (best if host == EVERYWHERE else host)
    if not name:
        raise CannotListen(NO_NETWORK)
    if evening.port and not listen.port:
        with suppress(OSError):
            return Server(host, evening.port, name, files, limits), name
    try:
        return Server(host, listen.port, name, files, limits), name
    except OSError as error:
        raise CannotListen(_why(error, host, listen.port)) from None


def _why(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Another program is using port {port}."
    if error.errno == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror):
        return f"{host} is not one of this laptop’s addresses."
    if error.errno in (errno.EACCES, errno.EPERM):
        return f"The system does not let Corkboard listen at {host}:{port}."
    return f"Corkboard cannot listen at {host}:{port}: {error.strerror}."
