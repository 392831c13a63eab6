"""Plain HTTP to the server of a `Pad`, whose window goes on working meanwhile."""

import json
import socket
from unittest.mock import patch

import pytest

from ohhell_desktop.remote import limits
from tests.ui.pad import wait_until


class Line:
    """One connection. `heard` is every byte that came back."""

    def __init__(self, port, source):
        self.socket = socket.socket()
        try:
            self.socket.bind((source, 0))
        except OSError:
            self.socket.close()
            pytest.skip(f"needs a second device at {source}, and macOS has only 127.0.0.1")
        self.socket.settimeout(30)
        self.socket.connect(("127.0.0.1", port))
        self.socket.setblocking(False)
        self.heard, self.ended = b"", False

    def read(self):
        try:
            while data := self.socket.recv(1 << 20):
                self.heard += data
            self.ended = True
        except ConnectionError:
            self.ended = True
        except BlockingIOError:
            pass
        return self

    def end(self):
        wait_until(lambda: self.read().ended)
        return self

    @property
    def status(self):
        return int(wait_until(lambda: self.read().heard).split()[1])

    @property
    def text(self):
        return self.end().heard.partition(b"\r\n\r\n")[2].decode()

    @property
    def views(self):
        lines = self.read().heard.split(b"\n")[:-1]
        return [line[6:].decode() for line in lines if line.startswith(b"data: ")]

    def showing(self, words=""):
        """Waits for a view with these words, and returns its token."""
        wait_until(lambda: self.views and words in self.views[-1])
        return json.loads(self.views[-1])["token"]


class Wire:
    def __init__(self, pad):
        self.pad, self.lines = pad, []
        self.pairing = pad.window.sharing.session.pairing
        self.host = f"127.0.0.1:{self.pairing.port}"

    def close(self):
        for line in self.lines:
            line.socket.close()

    def connect(self, source="127.0.0.1"):
        self.lines.append(Line(self.pairing.port, source))
        return self.lines[-1]

    def send(self, path, secret="", body=None, source="127.0.0.1", **headers):
        """A GET, or with a body a POST, as a page sends it. A header of None is left out."""
        usual = {"Host": self.host, "Authorization": f"Bearer {secret}" if secret else None}
        if body is not None:
            usual |= {"Origin": f"http://{self.host}", "Content-Length": len(body)}
        usual |= {name.replace("_", "-"): value for name, value in headers.items()}
        head = "".join(f"{name}: {value}\r\n" for name, value in usual.items() if value is not None)
        line, method = self.connect(source), "GET" if body is None else "POST"
        line.socket.sendall(f"{method} {path} HTTP/1.1\r\n{head}\r\n{body or ''}".encode())
        return line

    def tap(self, secret, do, source="127.0.0.1", **fields):
        return self.send("/tap", secret, json.dumps({"do": do, **fields}), source).end()

    def token(self, secret):
        line = self.send("/events", secret)
        with line.socket:
            return line.showing()

    def enter(self, secret, number):
        return self.tap(secret, "number", number=number, token=self.token(secret))

    def seat(self, name):
        """Asks for a name, however soon after the last, and allows it in the window."""
        with patch.object(limits, "SECONDS_BETWEEN_JOINS", 0):
            secret = self.tap("", "join", name=name).text
        wait_until(lambda: f"bid as {name}" in self.pad.notices)
        self.pad.click("Allow")
        wait_until(lambda: f"bid as {name}" not in self.pad.notices)
        return secret
