"""The benchmarks behind docs/performance.md. Usage: run.py FOLDER_OF_PROGRAMS [NAME...]"""

import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from collector import collector
from faults import fault_run
from fleet import command
from harness import (Cost, Fleet, Screen, cpu_seconds, fetch, first_line, fleet, megabytes, running, scratch_settings, screen,
                     whole_cost)
from scraping import SCRAPE_SECONDS, Scraper, scraped
from shapes import shapes_run
from soak import soak_run

PROGRAMS = Path(sys.argv[1])
WINDOW = [str(PROGRAMS / "breakerboard"), "--size", "1600x1000", "--for", "600"]  # --for: it remembers no position.


def report(name: str, cost: Cost, times_baseline: float) -> None:
    print(f"  {name:<34}{cost.core_share:6.1%} of a core {cost.microseconds_per_event:6.2f} µs/event "
          f"{times_baseline:5.2f}× baseline {cost.megabytes:4.0f} MB {cost.threads:2} threads"
          + (f"  HELD BACK {cost.held_back}" if cost.held_back else ""), flush=True)


def baseline_on(load: Fleet) -> Cost:
    with running([PROGRAMS / "stream_baseline", *load.ports()]) as process:
        cost = load.cost(process)
    report("baseline: QTcpSocket and simdjson", cost, 1)
    return cost


def ingest_of(instances: int) -> None:
    print(f"{instances} instances × 50 commands")
    with fleet(instances, 50) as load:
        floor = baseline_on(load).microseconds_per_event
        for name, program in (("breakerctl snapshot", [str(PROGRAMS / "breakerctl"), "snapshot", "--for", "60"]),
                              ("the same, merged five times a second", [str(PROGRAMS / "monitor_load")])):
            with running([*program, *load.sources()]) as process:
                cost = load.cost(process)
            report(name, cost, cost.microseconds_per_event / floor)


def ingest() -> None:
    ingest_of(100)


def small() -> None:
    ingest_of(10)


def discovery() -> None:
    for instances in (50, 500, 1500):
        print(f"{instances} instances × 50 commands, from a cold start through a registry")
        with fleet(instances, 50, 10) as load:
            floor = baseline_on(load).microseconds_per_event
            start = time.monotonic()
            with running([PROGRAMS / "monitor_load", load.registry()]) as process:
                live, seconds = first_line(process), time.monotonic() - start
                cost = load.cost(process)
        report(f"the monitor, {live} live in {seconds:.1f} s", cost, cost.microseconds_per_event / floor)


def reactions(display: Screen, view: str) -> None:
    """The board is paused, so that only the input changes it. The streams are still read."""
    area = (250, 130, 1300, 250)

    def sort(turn: int) -> float:
        display.xdotool("key", "s", *["Down"] * (2 + turn % 2))
        time.sleep(0.3)
        return display.time_to_settle("Return", *area)

    times = {"scrolling": [display.time_to_settle(button, *area, action="click") for button in "55554444"],
             "sorting": [sort(turn) for turn in range(8)]}
    display.xdotool("key", "slash")
    times["filtering"] = [display.time_to_settle(key, *area) for key in ["4", "2", "BackSpace", "BackSpace"] * 2]
    display.xdotool("key", "Return")
    print(f"  {view}: " + "; ".join(f"{name} median {statistics.median(each):.0f} ms, worst {max(each):.0f} ms"
                                    for name, each in times.items()), flush=True)


def crowd() -> None:
    print("10,000 circuits through a registry")
    with fleet(20, 500, 20) as load, screen() as display:
        floor = baseline_on(load).core_share
        with running([PROGRAMS / "breakerctl", "snapshot", "--for", 60, load.registry()]) as process:
            cost = load.cost(process)
        report("only reading them", cost, cost.core_share / floor)
        with running([*WINDOW, load.registry()], display.environment) as process:
            cost = load.cost(process)
            report("the window", cost, cost.core_share / floor)
            display.on_window("windowunmap")  # As a window manager does to minimise it.
            cost = load.cost(process)
            report("minimised, with history and alerts", cost, cost.core_share / floor)
            display.on_window("windowmap")
            time.sleep(1)
            display.on_window("windowfocus")
            display.xdotool("mousemove", 1200, 700, "key", "p")
            reactions(display, "The wall")
            display.xdotool("key", "t")
            time.sleep(1)
            reactions(display, "The table")


def event_to_pixel(display: Screen, probe: socket.socket) -> list[float]:
    """One more circuit, the worst, flips between 99% and 100% failing. Times each until the first tile shows it."""
    big_figure = (262, 150, 120, 30)
    delays = []
    for turn in range(41):
        before = display.pixels(*big_figure)
        event = command("probe", "probe", turn % 2, 100, 10, True) | {"currentTime": int(time.time() * 1000)}
        start = time.monotonic()
        probe.sendall(b"data: %s\n\n" % json.dumps(event).encode())
        display.wait_for_change(before, *big_figure)
        delays.append((time.monotonic() - start) * 1000)
        time.sleep(random.uniform(0.25, 0.45))
    return delays[1:]


def window() -> None:
    print("100 instances × 50 commands")
    with fleet(100, 50) as load:
        floor = baseline_on(load).core_share
    print("A window of 1600×1000, beside that baseline")
    for name, shape in (("1,000 circuits, 20 applications", (20, 50, 20)), ("1,000 circuits, one instance", (1, 1000, 1)),
                        ("50 circuits of 100 instances", (100, 50, 1)), ("10,000 circuits", (20, 500, 20))):
        with fleet(*shape) as load, screen() as display, running([*WINDOW, *load.sources()], display.environment) as process:
            cost = load.cost(process)
        report(name, cost, cost.core_share / floor)


def latency() -> None:
    with fleet(20, 50, 20) as load, screen() as display, socket.create_server(("127.0.0.1", 0)) as server:
        address = f"probe=http://127.0.0.1:{server.getsockname()[1]}/hystrix.stream"
        with running([*WINDOW, *load.sources(), address], display.environment), server.accept()[0] as probe:
            probe.sendall(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\nping: \n\n")
            time.sleep(2)
            delays = event_to_pixel(display, probe)
    print(f"Event to pixel among 1,000 circuits: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")


def launch() -> None:
    title = (16, 14, 120, 24)
    delays = []
    with fleet(20, 50, 20) as load, screen() as display:
        for _ in range(7):
            time.sleep(0.5)
            before, start = display.pixels(*title), time.monotonic()
            with running([*WINDOW, *load.sources()], display.environment):
                while len(set(before)) < 10:  # A blank window is not a painted one.
                    display.wait_for_change(before, *title)
                    before = display.pixels(*title)
                delays.append((time.monotonic() - start) * 1000)
    print(f"Launch to first paint: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")


def files() -> None:
    frame = "".join(f"data: {json.dumps(command(f'call{key}', 'pool', 100, key, 20, False))}\n\n" for key in range(100))
    for frames in (10, 100, 1000):
        with tempfile.NamedTemporaryFile("w", suffix=".sse") as file:
            file.write(frame * frames)
            file.flush()
            start = time.monotonic()
            subprocess.run([PROGRAMS / "breakerctl", "snapshot", "--json", file.name], stdout=subprocess.DEVNULL, check=True)
            print(f"breakerctl snapshot on {len(frame) * frames / 1e6:.0f} MB: {(time.monotonic() - start) * 1000:.0f} ms")


def check() -> None:
    """Each service has four settings and twenty unrelated keys; one in ten has a misspelt key."""
    def service(number: int) -> str:
        return (f"svc{number}:\n  ribbon:\n    ConnectTimeout: 500\n    {'ReadTimeout' if number % 10 else 'readTimeout'}: {1000 + number}\n"
                f"hystrix.threadpool.svc{number}.coreSize: 20\n"
                f"hystrix.command.Svc{number}#find(Long).execution.isolation.thread.timeoutInMilliseconds: 4000\n"
                f"feature{number}:\n" + "".join(f"  option-{key}: ${{OPTION_{key}:some value}}\n" for key in range(20)))

    for services in (10, 100, 1000):
        with tempfile.NamedTemporaryFile("w", suffix=".yml") as file:
            size = file.write("feign.hystrix.enabled: true\n" + "".join(map(service, range(services))))
            file.flush()
            delays = []
            for _ in range(7):
                start = time.monotonic()
                ran = subprocess.run([PROGRAMS / "breakerctl", "check", "--json", file.name], stdout=subprocess.PIPE)
                delays.append((time.monotonic() - start) * 1000)
            assert len(json.loads(ran.stdout)["clients"]) == services + 1
        print(f"breakerctl check on {services:,} services, {size / 1000:.0f} kB: median {statistics.median(delays):.0f} ms", flush=True)


def travel(day: Path) -> None:
    charts, first_tile = (1250, 330, 320, 60), (250, 130, 280, 120)
    with screen() as display, running([*WINDOW, day], display.environment):
        time.sleep(3)
        subprocess.run(["xdotool", "mousemove", "700", "25", "search", "--onlyvisible", "--class", "breakerboard", "windowfocus"],
                       env=display.environment, check=True)
        time.sleep(0.5)
        opening = []
        for _ in range(9):
            opening.append(display.time_to_settle("Home", *charts))
            display.time_to_settle("Escape", *charts)
        seeking = [display.time_to_settle(key, *first_tile) for key in ("bracketleft", "bracketright") for _ in range(8)]
    print(f"  In the window, the drill-down opens in {opening[0]:.0f} ms at first, then a median of "
          f"{statistics.median(opening[1:]):.0f} ms; a seek takes a median of {statistics.median(seeking):.0f} ms, "
          f"at worst {max(seeking):.0f} ms", flush=True)


def history_commands(day: Path) -> None:
    ctl, saved = PROGRAMS / "breakerctl", day.with_name("saved")
    last = json.loads(subprocess.run([ctl, "history", "--json", "--history", day], capture_output=True, check=True).stdout)
    key, end = last["circuits"][0], last["time"]

    def export(kind: str, minutes: int, *options: object) -> list[object]:
        return ["export", f"--{kind}", saved, "--force", "--from", end - minutes * 60_000, "--to", end, *options]

    for name, arguments in (
            ("history", ["history", "--at", end - 7_200_000]), ("events", ["events"]),
            ("export --csv, a minute", export("csv", 1)), ("export --csv, ten minutes", export("csv", 10)),
            ("export --csv, one key's day", export("csv", 1440, "--key", key["key"], "--application", key["application"])),
            ("export --incident, ten minutes", export("incident", 10)), ("export --incident, 100 minutes", export("incident", 100))):
        cost = whole_cost([ctl, *arguments, "--history", day], "")
        print(f"  breakerctl {name:<32}{cost}" + (f", {saved.stat().st_size / 1e6:.1f} MB saved" if "export" in name else ""), flush=True)


def history() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("A day of 1,000 busy circuits on three instances each, and 100 pools", flush=True)
        subprocess.run([PROGRAMS / "history_bench", "day", Path(folder, "day.db")], check=True)
        travel(Path(folder, "day.db"))
        history_commands(Path(folder, "day.db"))
        subprocess.run([PROGRAMS / "history_bench", "memory", Path(folder, "memory.db")], check=True)


def recording() -> None:
    """Two servers watch one fleet side by side for a whole minute, as some of the work is done once a minute."""
    for name, shape in (("1,000 circuits, one instance each", (20, 50, 20)), ("1,000 circuits, three each", (60, 50, 20))):
        with fleet(*shape) as load, tempfile.TemporaryDirectory() as folder:
            serve = [str(PROGRAMS / "breakerctl"), "serve", "--port", "0", *load.sources()]
            with running(serve) as plain, running([*serve, "--history", Path(folder, "history.db")]) as recorder:
                time.sleep(3)
                before = [cpu_seconds(each.pid) for each in (plain, recorder)]
                time.sleep(60)
                watching, both = (cpu_seconds(each.pid) - start for each, start in zip((plain, recorder), before))
        print(f"{name}: {watching / 60:.2%} of a core, {both / 60:.2%} with history ({both / watching - 1:+.0%})", flush=True)


def push() -> None:
    for instances in (5, 50, 500):
        with fleet(instances, 20) as load:
            start = time.monotonic()
            ran = subprocess.run([PROGRAMS / "breakerctl", "push", "--json", "--yes", "--set",
                                  "hystrix.command.default.execution.isolation.thread.timeoutInMilliseconds=4321",
                                  *load.sources()], capture_output=True)
            results = Counter(each["result"] for each in json.loads(ran.stdout)["instances"])
            print(f"{instances} instances: settled in {time.monotonic() - start:.1f} s, {dict(results)}", flush=True)


def serve() -> None:
    """Readers take the whole fleet, as the Hystrix Dashboard does or as a window does."""
    audiences = (("no reader", 0, False), ("1 dashboard", 1, False), ("50 dashboards", 50, False),
                 ("1 window", 1, True), ("50 windows", 50, True))
    for instances in (100, 500):
        print(f"breakerctl serve on {instances} instances × 50 commands, in 20 applications")
        with fleet(instances, 50, 20) as load:
            floor = baseline_on(load).microseconds_per_event
            for name, count, relay in audiences:
                with collector(PROGRAMS, load.sources()) as server, server.readers(count, relay) as received:
                    cost = load.cost(server.process)
                    report(name, cost, cost.microseconds_per_event / floor)
                    if count:
                        print(f"    each got {received() / 1e6:.1f} MB/s; {server.cut_off()} cut off", flush=True)
                        continue
                    for path, coding in (("/metrics", "identity"), ("/metrics", "gzip"), ("/api/snapshot", "identity")):
                        pages = [server.get(path, coding) for _ in range(5)]
                        print(f"    {path} ({coding}): {statistics.median(each for _, each in pages) * 1000:.0f} ms, "
                              f"{len(pages[-1][0]) / 1e6:.2f} MB", flush=True)
                    print(f"    {server.series():,} series", flush=True)


def breaker() -> None:
    subprocess.run([PROGRAMS / "breaker_bench"], check=True)


def balancer() -> None:
    subprocess.run([PROGRAMS / "balancer_bench"], check=True)


def prometheus_alone(server: Scraper, circuits: int) -> None:
    page_bytes = sum(len(fetch(f"http://{collector}/metrics")) for collector in server.collectors)
    series = server.number("sum(scrape_samples_scraped)")
    before = cpu_seconds(server.pid)
    time.sleep(3 * SCRAPE_SECONDS)
    share = (cpu_seconds(server.pid) - before) / (3 * SCRAPE_SECONDS)
    memory = megabytes(server.pid)
    print(f"  Pages: {series / circuits:.1f} series and {page_bytes / circuits:.0f} bytes a circuit; a scrape takes "
          f"{server.number('avg(avg_over_time(scrape_duration_seconds[20s]))') * 1000:.0f} ms\n"
          f"  Prometheus: {series:.0f} series, {share:.1%} of a core, {memory:.0f} MB, "
          f"{(memory - server.idle_megabytes) * 1024 / series:.1f} kB a series", flush=True)
    before, start = cpu_seconds(server.pid), time.monotonic()
    reply = server.query(f'{{__name__=~"breakerboard_.*",__name__!~".*_total"}}[{SCRAPE_SECONDS}s]')
    print(f"  A query for one scrape of everything: {(time.monotonic() - start) * 1000:.0f} ms, "
          f"{(cpu_seconds(server.pid) - before) * 1000:.0f} ms of CPU, {len(reply) / 1e6:.1f} MB")


def window_on(server: Scraper, circuits: int) -> None:
    with screen() as display, socket.create_server(("127.0.0.1", 0)) as listener:
        stream = f"probe=http://127.0.0.1:{listener.getsockname()[1]}/hystrix.stream"
        with running([*WINDOW, "prometheus+" + server.url, stream], display.environment) as process, listener.accept()[0] as probe:
            probe.sendall(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\nping: \n\n")
            for _ in range(15 + circuits // 200):  # For the timeline to fill.
                time.sleep(1)
                probe.sendall(b"ping: \n\n")
            before, start = [cpu_seconds(pid) for pid in (process.pid, server.pid)], time.monotonic()
            delays = event_to_pixel(display, probe)
            own, servers = [(cpu_seconds(pid) - used) / (time.monotonic() - start)
                            for pid, used in zip((process.pid, server.pid), before)]
            print(f"  The window: {own:.1%} of a core, {megabytes(process.pid):.0f} MB at most; Prometheus is then at "
                  f"{servers:.1%} and {megabytes(server.pid):.0f} MB\n  A stream beside it, event to pixel: median "
                  f"{statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms", flush=True)


def prometheus() -> None:
    for commands in (50, 500):
        print(f"{20 * commands:,} circuits from two collectors, scraped every {SCRAPE_SECONDS} s", flush=True)
        with fleet(20, commands, 20) as load, scraped(PROGRAMS / "breakerctl", load.sources(), 2) as server:
            prometheus_alone(server, 20 * commands)
            window_on(server, 20 * commands)


def shapes() -> None:
    shapes_run(PROGRAMS)


def main() -> None:
    benchmarks: list[Callable[[], None]] = [ingest, window, latency, launch, files, check, push, small, discovery,
                                            crowd, history, recording, breaker, balancer, serve, prometheus, shapes]
    by_name = {benchmark.__name__: benchmark for benchmark in benchmarks}
    usual = list(by_name)
    by_name |= {"faults": lambda: fault_run(PROGRAMS), "soak": lambda: soak_run(PROGRAMS)}
    for name in sys.argv[2:] or usual:
        if name not in by_name:
            sys.exit(f"There is no benchmark {name}. Choose from: {', '.join(by_name)}")
        with scratch_settings():
            by_name[name]()


if __name__ == "__main__":
    main()
