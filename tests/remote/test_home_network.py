"""A computer and a phone, each in a network namespace that reaches nothing but the other."""

import os
import subprocess
from contextlib import ExitStack, closing
from shutil import which

import pytest

from tests.games import table
from tests.remote.browser import PROGRAM, Program, Screen, chromium, chromium_path


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, timeout=60)


@pytest.fixture
def home():
    computer, phone = (f"ohhell-{os.getpid()}-{each}" for each in ("computer", "phone"))
    if not which("ip") or subprocess.run(["ip", "netns", "add", computer]).returncode:
        pytest.skip("needs ip, and the right to make a network namespace")
    with ExitStack() as made:
        made.callback(ip, f"netns delete {computer}")
        if subprocess.run(["ip", "-n", computer, "link"]).returncode:
            pytest.skip("needs to enter a network namespace, which a plain chroot cannot")
        ip(f"netns add {phone}")
        made.callback(ip, f"netns delete {phone}")
        ip(f"-n {computer} link add docker0 type veth peer name spare")
        ip(f"-n {computer} link add wlan0 type veth peer name wlan0 netns {phone}")
        for space, adapter, address in (
            (computer, "docker0", "192.168.5.1"),
            (computer, "wlan0", "192.168.77.1"),
            (phone, "wlan0", "192.168.77.2"),
        ):
            ip(f"-n {space} address add {address}/24 dev {adapter}")
            ip(f"-n {space} link set {adapter} up")
            ip(f"-n {space} link set lo up")
        yield computer, phone


def test_a_phone_connects_by_the_address_that_the_program_finds(home, data_folder, tmp_path):
    computer, phone = home
    launcher = tmp_path / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {phone} {chromium_path()} "$@"\n')
    launcher.chmod(0o700)
    command = "ip", "netns", "exec", computer, *PROGRAM
    with (
        closing(Program(data_folder, table(), "8040", command)) as program,
        chromium(launcher) as browser,
    ):
        assert program.watch == "http://192.168.77.1:8040/"
        keeper, watcher = Screen(browser, program.keep), Screen(browser, program.watch)
        keeper.tap(4)
        watcher.shows("bid 4")
