"""The page and its socket, on a thread of their own. It knows no game: it only fills `inbox`."""

import asyncio
import logging
import socket
from collections import Counter, defaultdict
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.typing import Origin

from game.phones import messages
from game.phones.files import Files
from game.phones.limits import Limits
from game.phones.line import Allowance, Line
from game.phones.messages import Ask, Hello, Ping, Pong, Refusal

SOCKET = "/socket"
_QUIET = logging.Logger("phones", logging.CRITICAL)
"""A phone that drops off in mid-request is no news."""


class Server:
    def __init__(self, host: str, port: int, name: str, files: Files, limits: Limits) -> None:
        """Listens at once, or raises `OSError`. Phones must call it by `name`."""
        self._socket = socket.create_server((host, port))
        self.port: int = self._socket.getsockname()[1]
        self.authority = name if self.port == 80 else f"{name}:{self.port}"
        self.inbox: SimpleQueue[tuple[Line, Ask | None]] = SimpleQueue()
        """None says that the line has closed."""
        self.visited = False
        """Some device has fetched the page."""
        self._files, self._limits = files, limits
        self._open: dict[asyncio.BaseTransport, str] = {}
        self._allowances: dict[str, Allowance] = defaultdict(
            lambda: Allowance(limits.requests_a_second, limits.requests_a_second * limits.burst)
        )
        self._ready = Event()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="phones", daemon=True)
        self._thread.start()
        self._ready.wait()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self) -> None:
        self._loop, self._stopping, limits = asyncio.get_running_loop(), asyncio.Event(), self._limits
        self._ready.set()
        async with serve(
            self._talk,
            sock=self._socket,
            origins=[Origin(f"http://{self.authority}")],
            process_request=self._respond,
            create_connection=self._counted_connection(),
            server_header=None,
            open_timeout=limits.greeting,
            ping_interval=limits.heartbeat,
            ping_timeout=limits.heartbeat,
            close_timeout=1,
            max_size=limits.message_bytes,
            logger=_QUIET,
        ) as server:
            await self._stopping.wait()
            server.server.close()
            await asyncio.sleep(0.02)  # For a last goodbye to leave.
            for transport in list(self._open):
                _abort(transport)

    def _counted_connection(self) -> type[ServerConnection]:
        """Connections count from their first moment, since one that never speaks takes room too."""
        admit, opened = self._admit, self._open

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                if not admit(transport):
                    _abort(transport)

            def connection_lost(self, exc: Exception | None) -> None:
                opened.pop(self.transport, None)
                super().connection_lost(exc)

        return Counted

    def _admit(self, transport: asyncio.BaseTransport) -> bool:
        address, limits = (transport.get_extra_info("peername") or ("",))[0], self._limits
        if (
            len(self._open) >= limits.connections
            or Counter(self._open.values())[address] >= limits.connections_each
            or not self._allowances[address].take()
        ):
            return False
        self._open[transport] = address
        return True

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        if request.headers.get_all("Host") != [self.authority]:
            return connection.respond(HTTPStatus.MISDIRECTED_REQUEST, "Scan the code on the laptop.\n")
        path = request.path.partition("?")[0]
        if path == SOCKET:
            return None
        file = self._files.get(path)
        packed = "gzip" in "".join(request.headers.get_all("Accept-Encoding"))
        try:
            body = file.read(packed and file.packs_well) if file else None
        except OSError:
            body = None
        if file is None or body is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        self.visited = True
        headers = {
            "Content-Type": file.type,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache" if file.is_page else "max-age=43200",
            "Connection": "close",
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
                f"connect-src ws://{self.authority}; base-uri 'none'; form-action 'none'; "
                "frame-ancestors 'none'"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
        if packed and file.packs_well:
            headers["Content-Encoding"] = "gzip"
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        line = Line(connection)
        writer = asyncio.create_task(line.write())
        try:
            with suppress(ConnectionClosed):
                await self._listen(connection, line)
        except TimeoutError:
            await connection.close(CloseCode.POLICY_VIOLATION, "A phone must say hello first.")
        finally:
            writer.cancel()
            self.inbox.put((line, None))

    async def _listen(self, connection: ServerConnection, line: Line) -> None:
        limits = self._limits
        allowance = Allowance(limits.messages_a_second, limits.messages_a_second * limits.burst)
        async with asyncio.timeout(limits.greeting) as greeting:
            async for data in connection:
                if not allowance.take():
                    await connection.close(CloseCode.POLICY_VIOLATION, "Too many messages.")
                    return
                try:
                    message = messages.read(data)
                except (ValueError, RecursionError, msgspec.DecodeError) as error:
                    line.send(Refusal(f"That message is not understood: {error}."))
                    continue
                if isinstance(message, Ping):
                    line.send(Pong())
                    continue
                if isinstance(message, Hello):
                    greeting.reschedule(None)
                self.inbox.put((line, message))


def _abort(transport: Any) -> None:
    transport.abort()
