"""Sources on 127.0.0.1 that go wrong in every way that they can, and remember what they really sent."""

import asyncio
import json
import random
import socket
import struct
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fleet import command, thread_pool
from harness import FLEET_PORT

FRAME_SECONDS = 0.5
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n"
NEVER_WHOLE = 999_999  # The successes of events that are cut short, which must never be shown.


def framed(event: dict[str, object]) -> bytes:
    return b"data: %s\n\n" % json.dumps(event).encode()


class Source:
    """Each frame has the key `probe<index>`, whose successes are the frame's number."""

    def __init__(self, index: int, unruly: "UnrulyFleet") -> None:
        self.index, self.unruly, self.port = index, unruly, FLEET_PORT + 1 + index
        self.application = f"app{index % 5}"
        self.random = random.Random(index)
        self.sent_at: list[float] = []  # By frame: the time of day when its last byte was written.
        self.clock_error = 0.0
        self.writers: set[asyncio.StreamWriter] = set()
        self.server: asyncio.Server

    @property
    def argument(self) -> str:
        return f"{self.application}=http://127.0.0.1:{self.port}/hystrix.stream"

    def frame(self, successes: int) -> bytes:
        """The probe comes last, so it arrives with the frame's last byte."""
        sick = (int(time.time()) // 20 + self.index) % 10 == 0
        events = [command(key, "pool", self.random.randint(50, 99), 80 * sick, 20, sick) for key in self.unruly.keys()]
        events += [thread_pool("pool", 100, 10 if sick else 3), command(f"probe{self.index}", "pool", successes, 0, 20, False)]
        return b"".join(framed(event | {"currentTime": int((time.time() + self.clock_error) * 1000)}) for event in events)

    async def listen(self) -> None:
        self.server = await asyncio.start_server(self.accept, "127.0.0.1", self.port)

    async def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await reader.readuntil(b"\r\n\r\n")
            writer.write(HEAD)
            self.writers.add(writer)
            await reader.read()
        self.writers.discard(writer)
        writer.close()

    def write(self, data: bytes, writers: set[asyncio.StreamWriter] | None = None) -> None:
        for writer in self.writers if writers is None else writers & self.writers:
            if not writer.is_closing():
                writer.write(data)

    async def suffer(self, seconds: float) -> None:
        """Waits, but no longer than the faults go on."""
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self.unruly.calm.wait(), seconds)

    async def stall(self) -> None:
        await self.suffer(self.random.uniform(2, 20))

    async def trickle(self) -> None:
        frame, writers, size = self.frame(len(self.sent_at)), set(self.writers), self.random.randint(60, 300)
        for start in range(0, len(frame), size):
            await self.suffer(0.1)
            self.write(frame[start:start + size], writers)
        self.sent_at.append(time.time())

    async def reset(self) -> None:
        event = framed(command(f"probe{self.index}", "pool", NEVER_WHOLE, 0, 20, False))
        self.write(event[:self.random.randrange(1, len(event) - 2)])
        await asyncio.sleep(0.1)
        for writer in self.writers:
            if not writer.is_closing():
                writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                writer.transport.abort()

    async def restart(self) -> None:
        self.server.close()
        for writer in self.writers:
            writer.close()
        await self.suffer(self.random.uniform(1, 15))
        await self.listen()

    async def garbage(self) -> None:
        cut = framed(command(f"probe{self.index}", "pool", NEVER_WHOLE, 0, 20, False))[:-9]
        kinds = [self.random.randbytes(2000), b"<html><h1>502 Bad Gateway</h1></html>", b"data: " + b"[" * 500, cut, b"ping: "]
        if self.random.random() < 0.1:
            self.write(b"data: " + b"x" * 1_100_000 + b"\n\n")
        for _ in range(self.random.randint(1, 20)):
            self.write(self.random.choice(kinds) + b"\n\n")
            await self.suffer(FRAME_SECONDS)

    async def jump(self) -> None:
        self.clock_error = self.random.choice([-1, 1]) * self.random.choice([5, 3600, 86400 * 400])

    async def run(self) -> None:
        while True:
            for _ in range(self.random.randint(4, self.unruly.most_good_frames)):
                await asyncio.sleep(FRAME_SECONDS)
                self.write(self.frame(len(self.sent_at)))
                self.sent_at.append(time.time())
            if not self.unruly.calm.is_set():
                fault = self.random.choice([self.stall, self.trickle, self.reset, self.restart, self.garbage, self.jump])
                self.unruly.faults[fault.__name__] += 1
                await fault()


class UnrulyFleet:
    def __init__(self, instances: int, passing_keys: int, most_good_frames: int) -> None:
        self.passing_keys, self.most_good_frames = passing_keys, most_good_frames
        self.sources = [Source(index, self) for index in range(instances)]
        self.faults: Counter[str] = Counter()
        self.calm, self.over, self.listening = asyncio.Event(), asyncio.Event(), threading.Event()
        self.loop: asyncio.AbstractEventLoop

    def keys(self) -> list[str]:
        """Every five seconds one of the passing keys is replaced by one that was never seen."""
        newest = int(time.time()) // 5
        return ["shared", *(f"passing{newest - age}" for age in range(self.passing_keys))]

    def end_faults(self) -> None:
        self.loop.call_soon_threadsafe(self.calm.set)

    async def run(self) -> None:
        self.loop = asyncio.get_running_loop()
        for source in self.sources:
            await source.listen()
        self.listening.set()
        tasks = [asyncio.create_task(each) for each in (self.over.wait(), *(source.run() for source in self.sources))]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for source in self.sources:
            source.server.close()
        done.pop().result()


@contextmanager
def unruly_fleet(instances: int, passing_keys: int = 0, most_good_frames: int = 12) -> Iterator[UnrulyFleet]:
    unruly = UnrulyFleet(instances, passing_keys, most_good_frames)
    thread = threading.Thread(target=lambda: asyncio.run(unruly.run()))
    thread.start()
    if not unruly.listening.wait(30):
        raise RuntimeError("the fleet did not start")
    try:
        yield unruly
    finally:
        unruly.loop.call_soon_threadsafe(unruly.over.set)
        thread.join()
