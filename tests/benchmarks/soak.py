"""The soak of docs/reliability.md: the window under churn, for BREAKERBOARD_SOAK_MINUTES or else half an hour."""

import itertools
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import cpu_seconds, running, screen, status_of
from unruly_fleet import unruly_fleet

SECONDS = float(os.environ.get("BREAKERBOARD_SOAK_MINUTES", 30)) * 60
INSTANCES, LISTED = 30, 20
# The drill-down and its tabs, the table, the past, the theme, and two dialogs.
KEYS = ["Home", "Right", "ctrl+Tab", "ctrl+Tab", "ctrl+Tab", "ctrl+Tab", "Escape", "t", "Home", "Down", "Escape", "w",
        "bracketleft", "bracketleft", "l", "d", "e", "Escape", "a", "Escape"]
MOST_GROWTH = {"megabytes": 3, "descriptors": 4, "threads": 1}


def usage_of(pid: int) -> dict[str, float]:
    return {"megabytes": (status_of(pid, "RssAnon") + status_of(pid, "VmSwap")) / 1024,
            "descriptors": len(os.listdir(f"/proc/{pid}/fd")), "threads": status_of(pid, "Threads")}


def is_flat(samples: list[dict[str, float]]) -> bool:
    """The first half is left out: a key that has gone stays on show for five minutes, and charts fill for fifteen."""
    flat = True
    for name, most in MOST_GROWTH.items():
        sixths = [statistics.median(sample[name] for sample in samples[len(samples) * part // 6:len(samples) * (part + 1) // 6])
                  for part in range(6)]
        growth = sixths[5] - sixths[3]
        print(f"  {name:<12}", *(f"{median:6.1f}" for median in sixths), "  flat" if growth <= most else "  GROWS", flush=True)
        flat = flat and growth <= most
    return flat


def soak_run(programs: Path) -> None:
    chance, samples = random.Random(1), []
    with unruly_fleet(INSTANCES, passing_keys=5, most_good_frames=120) as unruly, screen() as display, \
            tempfile.TemporaryDirectory() as folder:
        addresses, listed = Path(folder, "fleet.txt"), [source.argument for source in unruly.sources]
        addresses.write_text("\n".join(listed[:LISTED]))
        with running([programs / "breakerboard", "--size", "1600x1000", f"list+{addresses}"], display.environment) as window:
            end = time.monotonic() + SECONDS
            for turn, key in enumerate(itertools.cycle(KEYS)):
                time.sleep(2)
                if window.poll() is not None:
                    sys.exit(f"The window ended with status {window.returncode}.")
                if time.monotonic() >= end:
                    break
                samples.append(usage_of(window.pid))
                display.press(key)
                if turn % 5 == 0:  # One instance leaves, and another joins.
                    listed.append(listed.pop(chance.randrange(LISTED)))
                    addresses.write_text("\n".join(listed[:LISTED]))
            share = cpu_seconds(window.pid) / SECONDS
    print(f"{SECONDS / 60:g} minutes, {sum(unruly.faults.values())} faults, {share:.1%} of a core. Medians of each sixth:")
    if not is_flat(samples):
        sys.exit("The soak failed.")
