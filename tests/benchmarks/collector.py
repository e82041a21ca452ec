"""Starts `breakerctl serve`, and reads from it."""

import http.client
import json
import selectors
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import FLEET_PORT, running

PORT = FLEET_PORT - 1


@dataclass
class Collector:
    process: subprocess.Popen[bytes]

    @staticmethod
    def get(path: str, coding: str = "identity") -> tuple[bytes, float]:
        """The body, and the seconds that it took."""
        connection, start = http.client.HTTPConnection("127.0.0.1", PORT), time.monotonic()
        connection.request("GET", path, headers={"Accept-Encoding": coding})
        return connection.getresponse().read(), time.monotonic() - start

    def series(self) -> int:
        return self.get("/metrics")[0].count(b"\nbreakerboard_")

    def cut_off(self) -> int:
        return int(json.loads(self.get("/health")[0])["readersCutOff"])

    @staticmethod
    @contextmanager
    def readers(count: int, relay: bool) -> Iterator[Callable[[], float]]:
        """They throw the stream away. Yields a function that gives the bytes a second that each has got."""
        received, start, done = 0, time.monotonic(), threading.Event()

        def drain() -> None:
            nonlocal received
            buffer = bytearray(1 << 20)
            while not done.is_set():
                for key, _ in selector.select(0.1):
                    received += key.data.recv_into(buffer)

        with ExitStack() as stack:
            selector = stack.enter_context(selectors.DefaultSelector())
            for _ in range(count):
                reader = stack.enter_context(socket.create_connection(("127.0.0.1", PORT)))
                reader.sendall(b"GET /turbine.stream HTTP/1.1\r\n%s\r\n" % (b"Breakerboard-Relay: 1\r\n" if relay else b""))
                selector.register(reader, selectors.EVENT_READ, reader)
            thread = threading.Thread(target=drain)
            thread.start()
            stack.callback(thread.join)
            stack.callback(done.set)
            yield lambda: received / count / (time.monotonic() - start)


@contextmanager
def collector(programs: Path, sources: Sequence[str]) -> Iterator[Collector]:
    with running([programs / "breakerctl", "serve", "--port", PORT, *sources]) as process:
        time.sleep(2)
        yield Collector(process)
