"""How much the server takes from phones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    connections: int = 192
    connections_each: int = 64
    """From one address."""
    requests_a_second: float = 200
    message_bytes: int = 4096
    messages_a_second: float = 20
    burst: float = 3
    """How many seconds' worth of either may come at once."""
    greeting: float = 5
    """Seconds for a request, and again for a socket's `Hello`."""
    heartbeat: float = 4
    """Seconds between pings, and for the reply to one."""
