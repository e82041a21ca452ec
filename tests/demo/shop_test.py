"""Runs breakerdemo as its user would. BREAKERDEMO names the program."""

import http.server
import json
import os
import socket
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import Any

PROGRAM = os.environ["BREAKERDEMO"]
TIMEOUT = "hystrix.command.getProductInfoList.execution.isolation.thread.timeoutInMilliseconds"
Event = dict[str, Any]
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url: str, push: dict[str, str] | None = None) -> str:
    body = json.dumps(push).encode() if push else None
    headers = {"Authorization": "Bearer secret", "Content-Type": "application/json"}
    with opener.open(urllib.request.Request(url, body, headers), timeout=30) as reply:
        return str(reply.read().decode())


def await_event(origin: str, name: str, holds: Callable[[Event], object]) -> None:
    deadline = time.monotonic() + 40
    with opener.open(origin + "/hystrix.stream", timeout=30) as stream:
        for line in stream:
            if line.startswith(b"data: ") and (event := json.loads(line[6:]))["name"] == name and holds(event):
                return
            if time.monotonic() > deadline:
                break
    raise AssertionError(f"{name} never came to the expected state")


class OtherProducts(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"other " + self.path.encode())

    def log_message(self, *_: object) -> None:
        pass


class ShopTest(unittest.TestCase):
    def start(self, *arguments: str) -> tuple["subprocess.Popen[str]", list[str]]:
        """Gives the process, and where its order services are."""
        shop = self.enterContext(
            subprocess.Popen(
                [PROGRAM, "--until-stdin-closes", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "BREAKERBOARD_TOKEN": "secret"},
                text=True,
            )
        )
        self.addCleanup(shop.kill)
        assert shop.stdout
        orders = []
        while (line := shop.stdout.readline()) != "ready\n":
            self.assertRegex(line, r"^[a-z-]+=http://127\.0\.0\.1:\d+/hystrix\.stream\n$")
            if line.startswith("order-service="):
                orders.append(line.partition("=")[2].removesuffix("/hystrix.stream\n"))
        return shop, orders

    def test_an_odd_number_falls_back_until_a_longer_timeout_is_pushed(self) -> None:
        shop, (first, second) = self.start("--scenario", "quiet", "--instances", "2")
        self.assertNotIn("hystrix", fetch(first + "/actuator/env"))
        fetch(second + "/actuator/env", {"name": TIMEOUT, "value": "20000"})
        self.assertEqual(fetch(second + "/getProductInfoList?number=2"), "success")
        self.assertIn("timed-out", fetch(first + "/getProductInfoList?number=1"))
        self.assertIn("kettle", fetch(second + "/getProductInfoList?number=1"))
        await_event(first, "getProductInfoList", lambda event: event["requestCount"] == event["errorCount"] == 1)
        with self.assertRaisesRegex(urllib.error.HTTPError, "400") as refusal:
            fetch(first + "/getProductInfoList?number=two")
        refusal.exception.close()
        shop.terminate()
        self.assertEqual(shop.wait(30), 0)

    def test_the_configuration_can_name_other_servers(self) -> None:
        other = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), OtherProducts))
        threading.Thread(target=other.handle_request, daemon=True).start()
        config = self.enterContext(tempfile.NamedTemporaryFile("w", suffix=".properties"))
        config.write(f"product-service.ribbon.listOfServers=127.0.0.1:{other.server_port}\n{TIMEOUT}=20000\n")
        config.flush()
        _, (orders,) = self.start("--scenario", "quiet", "--instances", "1", "--config", config.name)
        self.assertEqual(fetch(orders + "/getProductInfoList?number=3"), "other /product/listForOrder")

    def test_each_trouble_shows_in_the_stream(self) -> None:
        troubles: dict[str, tuple[str, Callable[[Event], object]]] = {
            "slow": ("ProductClient#search(String)", lambda event: event["rollingCountTimeout"]),
            "saturated": ("account-service", lambda event: event["rollingCountCommandRejections"]),
            "outage": ("AccountClient#charge(Order)", lambda event: event["isCircuitBreakerOpen"]),
        }
        shops = {scenario: self.start("--scenario", scenario, "--instances", "1") for scenario in troubles}
        for scenario, (shop, (orders,)) in shops.items():
            await_event(orders, *troubles[scenario])
            shop.communicate(timeout=30)
            self.assertEqual(shop.returncode, 0)

    def test_it_says_why_it_cannot_start(self) -> None:
        taken = self.enterContext(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        for arguments, status, cause in [
            (["--port", str(taken), "--instances", "1"], 1, f"127.0.0.1:{taken}: Address already in use"),
            (["--config", "missing.yml"], 2, "missing.yml: cannot be read"),
            (["--scenario", "calm"], 2, "quiet"),
            (["--for", "nan"], 2, "number of seconds"),
        ]:
            result = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False, timeout=30)
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
