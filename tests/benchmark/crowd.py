"""A room full of phones, in a process of its own: 40 that watch, and some that keep a table.

Its arguments are the port and the tables' secrets. It writes a line for each tap that was taken.
"""

import json
import os
import sys
import time
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from http.client import HTTPConnection
from itertools import cycle
from urllib.parse import quote

from tests.nights import PEOPLE

# Ten hands of five cards at a table of five. Everybody bids 1 and makes it.
LADDER, KEYS = "5x19", "1" * 100
# As fast as anybody calls out numbers.
_SECONDS_A_TAP = 0.5


def _send(port, device, secret, path, tap=None):
    line = HTTPConnection("127.0.0.1", port, 30, (f"127.0.0.{10 + device}", 0))
    headers = {"Authorization": f"Bearer {secret}", "Origin": f"http://127.0.0.1:{port}"}
    line.request("POST" if tap else "GET", path, tap and json.dumps(tap), headers)
    answer = line.getresponse()
    assert answer.status == 200, answer.read()
    return answer


def _listen(page):
    while page.read1(1 << 20):
        pass


def _keep(port, number, secret, pool):
    page = _send(port, len(PEOPLE) + number, secret, "/events")
    view = next(line for line in page if line.startswith(b"data: "))
    token = json.loads(view[6:])["token"]
    pool.submit(_listen, page)
    time.sleep(number * _SECONDS_A_TAP / 8)
    taps = [{"do": "number", "number": int(key)} for key in KEYS] + [{"do": "undo"}] * len(KEYS)
    for tap in cycle(taps):
        answer = _send(port, len(PEOPLE) + number, secret, "/tap", tap | {"token": token})
        token = answer.read().decode()
        os.write(1, b"tapped\n")
        time.sleep(_SECONDS_A_TAP)


def main(port, *secrets):
    """Two of the watchers are TVs, and each of the others follows somebody."""
    pool = ThreadPoolExecutor(100)
    for device, name in enumerate(PEOPLE):
        path = "/events?tv" if device < 2 else "/events"
        pool.submit(_listen, _send(port, device, f"following-{quote(name)}", path))
    keepers = [pool.submit(_keep, port, n, secret, pool) for n, secret in enumerate(secrets)]
    for failed in wait(keepers, return_when=FIRST_EXCEPTION).done:
        print(repr(failed.exception()), file=sys.stderr, flush=True)
    os._exit(1)


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
