"""Collectors, and a real Prometheus that scrapes them."""

import json
import socket
import tempfile
import time
import urllib.parse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import fetch, megabytes, running

SCRAPE_SECONDS = 5


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"127.0.0.1:{server.getsockname()[1]}"


@dataclass
class Scraper:
    pid: int
    url: str
    collectors: list[str]
    idle_megabytes: float = 0

    def query(self, expression: str) -> bytes:
        return fetch(f"{self.url}/api/v1/query?" + urllib.parse.urlencode({"query": expression}))

    def number(self, expression: str) -> float:
        try:
            result = json.loads(self.query(expression))["data"]["result"]
        except OSError:  # It is still starting.
            return 0
        return float(result[0]["value"][1]) if result else 0

    def wait_for(self, expression: str, least: float) -> None:
        deadline = time.monotonic() + 120
        while self.number(expression) < least:
            if time.monotonic() > deadline:
                raise RuntimeError(f"{expression} did not reach {least}")
            time.sleep(0.2)


@contextmanager
def scraped(breakerctl: Path, sources: Sequence[str], shards: int) -> Iterator[Scraper]:
    """Yields once every collector has been scraped six times."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        collectors = [free_address() for _ in range(shards)]
        for index, collector in enumerate(collectors):
            stack.enter_context(running([breakerctl, "serve", "--port", collector.split(":")[1],
                                         "--shard", f"{index}/{shards}", *sources]))
        (folder / "config.yml").write_text(json.dumps({"scrape_configs": [
            {"job_name": "collectors", "scrape_interval": f"{SCRAPE_SECONDS}s", "static_configs": [{"targets": collectors}]}]}))
        address = free_address()
        server = stack.enter_context(running(["prometheus", "--log.level=error", f"--web.listen-address={address}",
                                              f"--config.file={folder}/config.yml", f"--storage.tsdb.path={folder}/data"]))
        scraper = Scraper(server.pid, "http://" + address, collectors)
        scraper.wait_for("vector(1)", 1)
        scraper.idle_megabytes = megabytes(server.pid)
        scraper.wait_for("sum(sum_over_time(up[5m]))", 6 * shards)
        yield scraper
