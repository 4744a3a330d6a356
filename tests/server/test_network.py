"""The default command, reached from another machine: two network namespaces and a cable."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.host import PRESIDENT

PHONE = Path(__file__).parents[1] / "support" / "phone.py"


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True, capture_output=True)


@pytest.fixture
def namespaces():
    laptop, phone = (f"president-{name}-{os.getpid()}" for name in ("laptop", "phone"))
    if not shutil.which("ip"):
        pytest.skip("network namespaces need Linux and iproute2")
    with ExitStack() as cleanup:
        try:
            for name in (laptop, phone):
                ip(f"netns add {name}")
                cleanup.callback(ip, f"netns delete {name}")
            ip(f"-n {laptop} link add docker0 type veth peer name spare0")
            ip(f"-n {laptop} link set spare0 up")
            # This one keeps its address, but nothing is on the air.
            ip(f"-n {laptop} link add wlan1 type veth peer name spare1")
            ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made here: {error.stderr.decode().strip()}")
        for name, device, address in (
            (laptop, "docker0", "172.17.0.1/16"),
            (laptop, "wlan0", "192.168.77.1/24"),
            (laptop, "wlan1", "192.168.1.9/24"),
            (phone, "wlan0", "192.168.77.2/24"),
        ):
            ip(f"-n {name} address add {address} dev {device}")
            ip(f"-n {name} link set {device} up")
        for name, address in ((laptop, "fd77::1/64"), (phone, "fd77::2/64")):
            ip(f"-n {name} address add {address} dev wlan0 nodad")
        ip(f"-n {laptop} link set lo up")
        yield ["ip", "netns", "exec", laptop], ["ip", "netns", "exec", phone]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_another_device_gets_in_by_the_printed_link_alone(namespaces, tmp_path, encoding):
    on_laptop, on_phone = namespaces
    home = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": "true", "PYTHONIOENCODING": encoding}
    command = [*on_laptop, *PRESIDENT, "host"]
    with subprocess.Popen(command, env=os.environ | home, stdout=subprocess.PIPE) as host:
        try:
            banner = b"".join(iter(lambda: host.stdout.readline() or stop(), b"Ctrl-C stops.\n"))
            links = re.findall(r"http://\S+", banner.decode())
            phone = [*on_phone, sys.executable, "-P", PHONE, links[0], "http://[fd77::1]:5454"]
            result = subprocess.run(phone, capture_output=True, text=True, timeout=60)
        finally:
            host.kill()
    secret = Path(tmp_path, "president", "pass.txt").read_text().strip()
    hosts = ("192.168.77.1", "172.17.0.1", "localhost")
    assert links == [f"http://{name}:5454/?pass={secret}" for name in hosts]
    assert ("█" if encoding == "utf-8" else "##") in banner.decode(), "there is a QR code"
    assert (result.stdout, result.stderr) == ("seat 0\n" * 2, "")
    assert Path(tmp_path, "president", "tables.sqlite3").exists()


def stop():
    pytest.fail("the server ended before it was ready")
