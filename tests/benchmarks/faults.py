"""The fault run of docs/reliability.md: 100 sources go wrong while their watcher is stopped and continued."""

import json
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from harness import FLEET_PORT, fetch, running, screen
from unruly_fleet import UnrulyFleet, unruly_fleet

OLDEST_LIVE = 4.0  # The rule's three seconds, and one for the shortest stop and for bytes on their way.
BACK_WITHIN = 10.0
SCHEDULE = [(15, 0.5), (8, 5), (10, 12), (12, 7)]  # Seconds that the watcher runs, and is then stopped for.


@dataclass
class Judge:
    """Holds snapshots against what the sources know that they sent."""

    unruly: UnrulyFleet
    calm_since: float = float("inf")
    live: int = 0
    stale: int = 0
    oldest: float = 0
    back_after: float | None = None
    wrongs: list[str] = field(default_factory=list)

    def examine(self, snapshot: dict[str, Any], shown_at: float) -> None:
        fresh = 0
        for circuit in snapshot["circuits"]:
            if not circuit["key"].startswith("probe"):
                continue
            sent_at, frame = self.unruly.sources[int(circuit["key"][5:])].sent_at, circuit["counts"]["success"]
            self.stale += circuit["stale"]
            if frame is None and circuit["stale"]:
                continue
            if circuit["stale"] or frame is None or frame > len(sent_at):
                self.wrongs.append(f"{circuit['key']} showed {frame} successes, and should not have")
                continue
            sent = sent_at[frame] if frame < len(sent_at) else shown_at  # Written, and about to be noted.
            self.live += 1
            self.oldest = max(self.oldest, shown_at - sent)
            fresh += sent >= self.calm_since
            if shown_at - sent > OLDEST_LIVE:
                self.wrongs.append(f"{circuit['key']} was live {shown_at - sent:.1f} s after it was sent")
        if fresh < len(self.unruly.sources) or any(source["state"] != "live" for source in snapshot["sources"]):
            self.back_after = None
        elif self.back_after is None:
            self.back_after = shown_at - self.calm_since

    def verdict(self, name: str) -> bool:
        if self.back_after is None or self.back_after > BACK_WITHIN:
            self.wrongs.insert(0, f"not all sources were back within {BACK_WITHIN:.0f} s")
        if not self.stale:
            self.wrongs.insert(0, "no fault had any effect")
        print(f"{name}: {sum(self.unruly.faults.values())} faults; {self.live:,} live and {self.stale:,} stale figures judged; "
              f"the oldest live one was {self.oldest:.1f} s old; all back after {self.back_after or float('nan'):.1f} s; "
              f"{len(self.wrongs)} wrong", *self.wrongs[:5], sep="\n  ", flush=True)
        return not self.wrongs


def torment(watcher: subprocess.Popen[bytes], judge: Judge, look: Callable[[], None]) -> None:
    """The faults end as the watcher wakes for the last time."""

    def keep_looking(seconds: float) -> None:
        start = time.monotonic()
        while (elapsed := time.monotonic() - start) < seconds and watcher.poll() is None:
            look()
            time.sleep(0.02 if elapsed < 1 else 0.25)

    for awake, stopped in SCHEDULE:
        keep_looking(awake)
        watcher.send_signal(signal.SIGSTOP)
        try:
            time.sleep(stopped)
        finally:
            watcher.send_signal(signal.SIGCONT)
    judge.unruly.end_faults()
    judge.calm_since = time.time()
    keep_looking(BACK_WITHIN + 2)
    watcher.terminate()
    if watcher.wait() != 0:
        judge.wrongs.insert(0, f"the watcher ended with status {watcher.returncode}")


def of_server(programs: Path) -> bool:
    with unruly_fleet(100) as unruly:
        judge = Judge(unruly)

        def look() -> None:
            asked = time.time()
            try:
                snapshot = json.loads(fetch(f"http://127.0.0.1:{FLEET_PORT}/api/snapshot"))
            except urllib.error.URLError:  # It is starting, or admits that it has nothing fresh.
                return
            judge.examine(snapshot, max(asked, snapshot["time"] / 1000))

        with running([programs / "breakerctl", "serve", "--port", FLEET_PORT, *(each.argument for each in unruly.sources)],
                     stderr=subprocess.DEVNULL) as server:
            torment(server, judge, look)
    return judge.verdict("breakerctl serve")


def of_window(programs: Path) -> bool:
    """What the window showed is read back from its history, which has one snapshot for each second."""
    with tempfile.TemporaryDirectory() as folder:
        history, start = Path(folder, "history.db"), int(time.time())
        with unruly_fleet(100) as unruly, screen() as display:
            judge = Judge(unruly)
            with running([programs / "breakerboard", "--history", history, *(each.argument for each in unruly.sources)],
                         display.environment) as window:
                torment(window, judge, lambda: None)
        for second in range(start, int(time.time())):
            read = subprocess.run([programs / "breakerctl", "history", "--json", "--history", history, "--at",
                                   datetime.fromtimestamp(second, timezone.utc).isoformat()], capture_output=True, check=False)
            snapshot = json.loads(read.stdout) if read.returncode == 0 else None
            if snapshot and snapshot["sources"] and snapshot["time"] // 1000 == second:
                judge.examine(snapshot, snapshot["time"] / 1000)
    return judge.verdict("The window")


def fault_run(programs: Path) -> None:
    if not all([of_server(programs), of_window(programs)]):
        sys.exit("The fault run failed.")
