"""Each command on inputs unlike those of the other benchmarks, at one size and at ten times that."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from fleet import command, thread_pool
from harness import FLEET_PORT, first_line, fleet, running, screen, whole_cost

Arguments = Sequence[object]
Shape = Callable[[int], Arguments]
TIMEOUT = "execution.isolation.thread.timeoutInMilliseconds"
WATCHED_SECONDS = 8
PAGE_PORT, CLOSED_PORT = FLEET_PORT - 1, FLEET_PORT - 2


def saved(name: str, lines: Iterable[str]) -> Path:
    path = Path(os.environ["XDG_CACHE_HOME"], name)
    path.write_text("\r\n".join(lines) + "\r\n")
    return path


def recording(name: str, events: Iterable[dict[str, object]], frames: int = 1) -> Path:
    frame = list(events)
    return saved(name, (f"data: {json.dumps(event | {'currentTime': 1_700_000_000_000 + 1000 * second})}\r\n"
                        for second in range(frames) for event in frame))


def circuit(number: int, chance: random.Random) -> dict[str, object]:
    """Half of them fail, and each has settings of its own."""
    failures = chance.choice([0, chance.randint(30, 900)])
    event = command(f"库存Client#find{number}(List<Sku>,Map<String,Object>)", f"pool{number % 97}", chance.randint(1, 900),
                    failures, chance.randint(1, 5000), failures > 500)
    return event | {"propertyValue_executionTimeoutInMilliseconds": 100 + number,
                    "propertyValue_executionIsolationThreadTimeoutInMilliseconds": 100 + number}


def many_keys(count: int, frames: int = 1) -> Path:
    chance = random.Random(count)
    return recording("keys.sse", [*(circuit(number, chance) for number in range(count)),
                                  *(thread_pool(f"pool{number}", 500, number % 11) for number in range(97))], frames)


def one_key(instances: int, frames: int = 1) -> Arguments:
    chance = random.Random(instances)
    return [f"shop={recording(f'{number}.sse', [circuit(number, chance) | {'name': 'pay'}], frames)}"
            for number in range(instances)]


def mostly_garbage(lines: int) -> Path:
    chance = random.Random(lines)
    return saved("garbage.sse", (f"data: {json.dumps(circuit(line % 20, chance))[:None if line % 10 == 0 else line % 900]}\r\n"
                                 for line in range(lines)))


def resilience4j_page(breakers: int) -> Path:
    def series(name: str) -> Iterator[str]:
        for state in ("closed", "open", "half_open", "forced_open", "disabled"):
            yield f'resilience4j_circuitbreaker_state{{name="{name}",state="{state}"}} {int(state == "closed")}'
        for kind in ("successful", "failed"):
            labels = f'kind="{kind}",name="{name}"'
            yield f"resilience4j_circuitbreaker_calls_seconds_count{{{labels}}} 69.0"
            for bucket in range(70):
                yield f'resilience4j_circuitbreaker_calls_seconds_bucket{{{labels},le="{1.15 ** bucket / 1000}"}} {bucket}.0'

    return saved("page.txt", ["# TYPE resilience4j_circuitbreaker_state gauge",
                              *sorted(line for number in range(breakers) for line in series(f"backend{number}"))])


def misspelt_keys(count: int) -> Path:
    return saved("misspelt.properties", (f"hystrix.comand.Key{number}.execution.isolation.thred.timeoutInMillis={number}"
                                         for number in range(count)))


def profiles(count: int) -> Path:
    return saved("profiles.yml", (f"---\r\nspring.profiles: zone{number}\r\nsvc{number}.ribbon.ReadTimeout: {number + 1}"
                                  for number in range(count)))


def placeholders(count: int) -> Path:
    return saved("placeholders.properties", ["feign.hystrix.enabled=true", *(
        f"svc{number}.ribbon.ReadTimeout=${{limits.svc{number}:${{limits.usual}}}}\r\nlimits.svc{number * 2}=2500"
        for number in range(count)), "limits.usual=900"])


def many_files(count: int) -> Arguments:
    return [saved(f"part{number}.properties", [f"svc{number}.ribbon.MaxAutoRetries=2", f"hystrix.command.default.{TIMEOUT}={number + 1}"])
            for number in range(count)]


def timeouts(count: int) -> Path:
    return saved("timeouts.properties", (f"hystrix.command.库存Client#find{number}(List<Sku>,Map<String,Object>).{TIMEOUT}=700"
                                         for number in range(count)))


def dead_addresses(count: int) -> str:
    return f"list+{saved('dead.txt', (f'app{number % 40}=http://127.0.0.1:{CLOSED_PORT}/{number}.stream' for number in range(count)))}"


def rules(count: int) -> Path:
    return saved("rules.json", [json.dumps({"version": 1, "rules": [
        *({"name": f"Team {number}", "when": "failing", "keys": f"*#find{number}(* | !*ping*", "percent": 30} for number in range(count)),
        {"when": "open"}, {"when": "failing", "holdSeconds": 1}]})])


def audit_log(changes: int) -> Arguments:
    """Fills the usual log with changes to 20 instances each, and returns no arguments."""
    path = Path(os.environ["XDG_DATA_HOME"], "breakerboard", "audit.db")
    path.parent.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parent.parent / "data" / "audit-1.db", path)
    with closing(sqlite3.connect(path)) as log, log:
        log.execute("DELETE FROM unreleased")
        for number in range(changes):
            change = log.execute("INSERT INTO change(time, who) VALUES(?, 'ops@desk')", [1_800_000_000_000 + number]).lastrowid
            name, address = f"hystrix.command.Key{number}.{TIMEOUT}", f"127.0.0.1:{CLOSED_PORT}"
            for url in (f"http://{address}/{instance}/hystrix.stream" for instance in range(20)):
                outcome = log.execute("INSERT INTO outcome VALUES(NULL, ?, 'orders', ?, ?, 'verified', '')",
                                      [change, address, url]).lastrowid
                log.execute("INSERT INTO edit VALUES(?, 0, ?, 'set', '2000', '1000', NULL, 0)", [outcome, name])
                log.execute("INSERT INTO unreleased VALUES(?, ?, ?, 0)", [url, name, outcome])
    return []


def compare(name: str, size: int, program: Arguments, shape: Shape, prints: str = "",
            environment: dict[str, str] | None = None) -> None:
    """In `prints`, {} is the number of the last item, so a run that stops short is not taken for a quick one."""
    costs = (whole_cost([*program, *shape(count)], prints.format(count - 1), environment) for count in (size, size * 10))
    print(f"  {name.format(f'{size:,}'):<62}" + "; ten times that:".join(costs), flush=True)


def whole_runs(ctl: Path) -> None:
    snapshot, check = [ctl, "snapshot"], [ctl, "check"]
    compare("snapshot of {} keys, each with its own settings", 4000, snapshot, lambda count: [many_keys(count)], "find{}(")
    compare("snapshot --json of the same {}", 4000, snapshot, lambda count: ["--json", many_keys(count)], "find{}(")
    compare("snapshot of one key on {} instances that all disagree", 200, snapshot, one_key, "{}.sse")
    compare("snapshot of {} events, nine in ten cut short", 10_000, snapshot, lambda count: [mostly_garbage(count)], "find10(")
    with running([sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", os.environ["XDG_CACHE_HOME"],
                  PAGE_PORT], stderr=subprocess.DEVNULL) as server:
        first_line(server)
        compare("snapshot of a page of {} breakers with histograms", 300, snapshot,
                lambda count: [f"http://127.0.0.1:{PAGE_PORT}/{resilience4j_page(count).name}"], "backend{}")
    compare("snapshot of {} addresses that refuse", 300, snapshot, lambda count: [dead_addresses(count)], "/{}.stream")
    compare("check of {} misspelt keys", 500, check, lambda count: [misspelt_keys(count)], "Key{}.")
    compare("check of {} profiles", 500, check, lambda count: ["--profile", f"zone{count - 1}", profiles(count)], "svc{}")
    compare("check of {} clients with placeholders", 500, check, lambda count: [placeholders(count)], "svc{}")
    compare("check of {} files", 100, check, many_files, "svc{}")
    compare("check --against, {} keys", 500, check, lambda count: [timeouts(count), "--against", many_keys(count)], "find{}(")
    compare("audit of {} changes to 20 instances", 300, [ctl, "audit"], audit_log, "Key{}.")
    compare("audit --last 10 of the same {}", 300, [ctl, "audit", "--last", 10], audit_log, "Key{}.")
    compare("overrides, with all {} still in force", 300, [ctl, "overrides"], audit_log, "Key{}.")
    with fleet(20, 500) as load:
        compare("push --dry-run of {} properties to 20 instances", 50, [ctl, "push", "--dry-run", *load.sources()],
                lambda count: [f"--set=hystrix.command.App0Client#call{number}(String).{TIMEOUT}=700" for number in range(count)],
                "call{}(")


def watching(programs: Path) -> None:
    def with_rules(count: int) -> Arguments:
        return ["--alerts", rules(count), many_keys(2000, WATCHED_SECONDS)]

    compare("serve with {} rules on 2,000 keys, half of them failing", 100,
            [programs / "breakerctl", "serve", "--port", 0, "--for", WATCHED_SECONDS], with_rules, "open")
    window = [programs / "breakerboard", "--size", "1600x1000", "--for", WATCHED_SECONDS]
    views: list[tuple[str, int, Shape]] = [
        ("the wall with {} keys, half of them failing", 1000, lambda count: [many_keys(count, WATCHED_SECONDS)]),
        ("wall mode with the same {}", 1000, lambda count: ["--wall", many_keys(count, WATCHED_SECONDS)]),
        ("the drill-down of a key on {} instances that all disagree", 50,
         lambda count: ["--open", "pay", *one_key(count, WATCHED_SECONDS)]),
        ("the window with {} addresses that refuse", 300, lambda count: [dead_addresses(count)])]
    with screen() as display:
        for name, size, shape in views:
            compare(name, size, window, shape, environment=display.environment)


def shapes_run(programs: Path) -> None:
    print("CPU time and peak memory of a whole run")
    whole_runs(programs / "breakerctl")
    print(f"The same, for {WATCHED_SECONDS} s of watching")
    watching(programs)
