"""Starts the load and the programs, and reads what they cost. Linux only, as it reads /proc."""

import json
import mmap
import os
import resource
import struct
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

FLEET_PORT = int(os.environ.get("BREAKERBOARD_BENCH_PORT", 24000))
WARM_UP_SECONDS = 3
MEASURED_SECONDS = 10


@contextmanager
def running(command: Sequence[object], environment: dict[str, str] | None = None,
            stderr: int | None = None) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE, stderr=stderr, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def scratch_settings() -> Iterator[None]:
    """Programs started meanwhile get none of the user's settings, whose webhooks would hear of the load's open
    circuits, and leave nothing in the user's history."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("BREAKERBOARD_")}
    with tempfile.TemporaryDirectory() as folder:
        folders = {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        with mock.patch.dict(os.environ, others | folders, clear=True):
            yield


def first_line(process: subprocess.Popen[bytes]) -> str:
    line = process.stdout.readline().decode().strip() if process.stdout else ""
    if not line:
        raise RuntimeError(f"{process.args!r} did not start")
    return line


@dataclass
class Cost:
    core_share: float
    microseconds_per_event: float
    megabytes: float
    threads: int
    held_back: int


@dataclass
class Fleet:
    instances: int
    applications: int

    def ports(self) -> list[int]:
        return [FLEET_PORT + 1 + index for index in range(self.instances)]

    def sources(self) -> list[str]:
        return [f"app{index % self.applications}=http://127.0.0.1:{port}/hystrix.stream"
                for index, port in enumerate(self.ports())]

    @staticmethod
    def registry() -> str:
        return f"eureka+http://127.0.0.1:{FLEET_PORT}/eureka"

    def cost(self, process: subprocess.Popen[bytes]) -> Cost:
        """CPU time of all threads in steady state, and the peak of resident memory."""
        time.sleep(WARM_UP_SECONDS)
        cpu, sent, start = cpu_seconds(process.pid), self._sent(), time.monotonic()
        time.sleep(MEASURED_SECONDS)
        cpu, now, seconds = cpu_seconds(process.pid) - cpu, self._sent(), time.monotonic() - start
        return Cost(cpu / seconds, cpu / (now["events"] - sent["events"]) * 1e6,
                    megabytes(process.pid), status_of(process.pid, "Threads"), now["heldBack"] - sent["heldBack"])

    @staticmethod
    def _sent() -> dict[str, int]:
        counts: dict[str, int] = json.loads(fetch(f"http://127.0.0.1:{FLEET_PORT}/sent"))
        return counts


@contextmanager
def fleet(instances: int, commands: int, applications: int = 1) -> Iterator[Fleet]:
    with running([sys.executable, Path(__file__).with_name("fleet.py"), "--port", FLEET_PORT, "--instances", instances,
                  "--commands", commands, "--apps", applications, "--seconds", 600]) as process:
        first_line(process)
        yield Fleet(instances, applications)


def fetch(url: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as reply:
        body: bytes = reply.read()
        return body


def status_of(pid: int, field: str) -> int:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status[field].split()[0])


def megabytes(pid: int) -> float:
    """The peak of resident memory."""
    return status_of(pid, "VmHWM") / 1024


def cpu_seconds(pid: int) -> float:
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def whole_cost(command: Sequence[object], prints: str, environment: dict[str, str] | None = None) -> str:
    """CPU time and peak memory, in words. GNU time starts the program, or the peak would begin at this script's own."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(["time", "--format=%M", *map(str, command)], env=environment, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode not in (0, 1) or prints not in ran.stdout + ran.stderr:  # 1 is a finding, or a source that failed.
        raise RuntimeError(f"{command[:3]} did not print {prints}:\n{ran.stdout[:1000]}{ran.stderr[:1000]}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{seconds * 1000:6.0f} ms {int(ran.stderr.split()[-1]) / 1024:4.0f} MB"


@dataclass
class Screen:
    environment: dict[str, str]
    memory: mmap.mmap

    def pixels(self, left: int, top: int, width: int, height: int) -> bytes:
        """Straight from the X server's frame buffer, which is laid out as an XWD file."""
        header = struct.unpack(">25I", self.memory[:100])
        origin, line = header[0] + header[19] * 12, header[12]
        starts = (origin + y * line + left * 4 for y in range(top, top + height))
        return b"".join(self.memory[start:start + width * 4] for start in starts)

    def press(self, key: str) -> None:
        """With no window manager, the focus has to be handed to the topmost window."""
        found = subprocess.run(["xdotool", "search", "--onlyvisible", "--class", "breakerboard"], env=self.environment,
                               capture_output=True, text=True, check=False)
        for window in found.stdout.split()[-1:]:
            self.xdotool("windowfocus", window, "sleep", 0.1, "key", key)

    def xdotool(self, *arguments: object) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def on_window(self, action: str) -> None:
        self.xdotool("search", "--name", "^Breakerboard$", action)

    def time_to_settle(self, key: str, *area: int, action: str = "key") -> float:
        """Milliseconds from starting to press a key, or to "click" a button, until the area's last change before
        half a second of rest."""
        shown, start, changed = self.pixels(*area), time.monotonic(), None
        with running(["xdotool", action, "--delay", 0, key], self.environment):
            while time.monotonic() - (changed or start + 5) < 0.5:
                if (now := self.pixels(*area)) != shown:
                    shown, changed = now, time.monotonic()
                time.sleep(0.002)
        if changed is None:
            raise RuntimeError(f"{key} changed nothing")
        return (changed - start) * 1000

    def wait_for_change(self, before: bytes, *area: int) -> None:
        deadline = time.monotonic() + 10
        while self.pixels(*area) == before:
            if time.monotonic() > deadline:
                raise RuntimeError("the screen did not change")
            time.sleep(0.001)


@contextmanager
def screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        with running(["Xvfb", "-displayfd", 1, "-screen", 0, "1600x1000x24", "-fbdir", folder, "-noreset"]) as server:
            # Each window starts with no settings or history of the one before.
            environment = {**os.environ, "DISPLAY": ":" + first_line(server), "QT_QPA_PLATFORM": "xcb",
                           "XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "XDG_STATE_HOME": folder,
                           "XDG_RUNTIME_DIR": folder}
            with open(Path(folder, "Xvfb_screen0"), "rb") as file:
                yield Screen(environment, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
