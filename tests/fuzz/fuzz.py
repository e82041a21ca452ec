"""Runs fuzzers one after another, each for a span of its own CPU time. Usage: fuzz.py BUILD_FOLDER [NAME...] [SECONDS]"""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
BUILD = Path(sys.argv[1])


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def seed_with_recordings(corpus: Path) -> None:
    """A whole recording is too long to mutate well, so each gives a few events, as two instances."""
    for recording in (HERE.parent / "data").glob("*.sse"):
        events = [line + b"\n\n" for line in recording.read_bytes().splitlines() if line.startswith(b"data:")]
        for start in range(0, min(len(events), 9), 3):
            first, *rest = events[start:start + 3]
            (corpus / f"{recording.stem}-{start}").write_bytes(first + b"switch\n" + b"wait\n".join(rest))


def fuzz(name: str, seconds: float) -> bool:
    subprocess.run(["cmake", "--build", BUILD, "--target", f"fuzz_{name}"], stdout=sys.stderr, check=True)
    corpus, log, inputs = BUILD / "corpus" / name, BUILD / f"{name}.log", "spring" if name == "checker" else name
    corpus.mkdir(parents=True, exist_ok=True)
    if name == "stream":
        seed_with_recordings(corpus)
    command = [BUILD / "bin" / f"fuzz_{name}", corpus, HERE / "inputs" / inputs, f"-dict={HERE}/dictionaries/{inputs}",
               "-max_len=4096", "-timeout=120", "-print_final_stats=1", f"-artifact_prefix={BUILD / name}-"]
    spent = 0.0
    with log.open("w") as output, subprocess.Popen([str(part) for part in command], stderr=output) as process:
        while process.poll() is None:
            if (spent := cpu_seconds(process.pid)) >= seconds:
                process.send_signal(signal.SIGUSR1)  # Asks libFuzzer to finish.
            time.sleep(0.5)
    runs = re.findall(r"number_of_executed_units: (\d+)", log.read_text(errors="replace"))
    print(f"{name:<12}{spent:5.0f} s of CPU {int(runs[-1]) if runs else 0:12,} runs  "
          + (f"FAILED: see {log}" if process.returncode else "nothing found"), flush=True)
    return process.returncode == 0


def main() -> None:
    known = sorted(check.stem for check in (HERE / "checks").glob("*.cpp"))
    names = [word for word in sys.argv[2:] if not word.isdigit()]
    seconds = next((int(word) for word in sys.argv[2:] if word.isdigit()), 600)
    for name in names:
        if name not in known:
            sys.exit(f"There is no fuzzer {name}. Choose from: {', '.join(known)}")
    passed = [fuzz(name, seconds) for name in names or known]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
