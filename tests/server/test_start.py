"""From a download to a running server: `start.py`, and the launcher for a Mac.

The download is of a stand-in project with no dependencies, so that pip needs no network.
"""

import os
import runpy
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

SERVER = Path(__file__).parents[2] / "server"
LAUNCHER = "Host on Mac.command"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
# It leaves no `.pth`, which is how Python sees an install that iCloud has hidden.
BACKEND = """
import zipfile

FILES = {
    "president-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: president\\nVersion: 1\\n%s",
    "president-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n",
    "president-1.dist-info/RECORD": "",
}

def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/president-1-py3-none-any.whl", "w") as wheel:
        for name, text in FILES.items():
            wheel.writestr(name, text)
    return "president-1-py3-none-any.whl"
"""


def download(root, needs=""):
    (root / "server").mkdir(parents=True, exist_ok=True)
    for name in ("start.py", LAUNCHER):
        shutil.copy(SERVER / name, root / "server")
    (root / "pyproject.toml").write_text(f"{PROJECT}# {needs}")
    (root / "client").mkdir(exist_ok=True)
    (root / "client/president_server.py").write_text("import sys; print('ran', *sys.argv[1:])")
    (root / "backend.py").write_text(BACKEND % needs)
    return root


def double_click(root, *pythons, **settings):
    """Run the launcher where the only programs are these Pythons, and a few of the shell's."""
    programs = root / "programs"
    programs.mkdir(exist_ok=True)
    for name, script in (*pythons, ("dirname", f'exec {shutil.which("dirname")} "$@"')):
        if not (programs / name).exists():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n")
            (programs / name).chmod(0o700)
    own = {"PATH": str(programs), "PIP_CONFIG_FILE": os.devnull, "PIP_NO_CACHE_DIR": "1"}
    return subprocess.Popen(
        [root / "server" / LAUNCHER, "--no-open"],
        env=own | {"PYTHONUTF8": "1"} | settings,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


NEW = ("python3.15", f'exec "{sys.executable}" "$@"')
OLD = ("python3", "exit 1")


def failure(window):
    """What it said. The window has to wait to be read."""
    said = ""
    while not said.endswith("Press Return to close. "):
        said += (letter := window.stdout.read(1))
        assert letter, said
    assert window.poll() is None
    window.communicate("\n")
    assert window.returncode == 1
    return said


@posix
def test_two_double_clicks_install_once_whatever_pip_is_set_to_do(tmp_path):
    root = download(tmp_path / "Jeux d'été (2) 日本")
    settings = {"PIP_USER": "1", "PIP_TARGET": str(tmp_path / "elsewhere"), "PIP_NO_INDEX": "1"}
    first = double_click(root, OLD, NEW, **settings)
    assert first.stdout.readline().startswith("Installing into")
    second = double_click(root, OLD, NEW, **settings)
    assert second.communicate()[0].splitlines() == [
        "Another window is installing President. Waiting for it.",
        "ran host --no-open",
    ]
    assert first.stdout.read().splitlines()[-3:] == [
        "  preparing",
        "  unpacking, which is the last step",
        "ran host --no-open",
    ]
    first.communicate()

    download(root, needs="Requires-Dist: absent")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        said = failure(double_click(root, NEW, PIP_INDEX_URL=index, PIP_RETRIES="1"))
        assert "Could not install. The first run needs the internet." in said
        said = failure(
            double_click(root, NEW, PIP_INDEX_URL=index, PIP_PROXY=index, PIP_RETRIES="1")
        )
        assert "Could not install. The proxy" in said


@pytest.mark.parametrize("setting", ["PIP_PROXY", "https_proxy"])
def test_a_dead_proxy_is_named_though_pip_26_does_not(monkeypatch, setting):
    monkeypatch.setenv(setting, "http://127.0.0.1:1")
    explained = runpy.run_path(str(SERVER / "start.py"))["explained"]
    explained.__globals__["PYTHON"] = Path(sys.executable)
    assert "The proxy" in explained("WARNING: Retrying (Retry(total=0)) after NewConnectionError")


def test_a_32_bit_python_on_windows_is_named_before_anything_is_fetched(tmp_path):
    set_up = runpy.run_path(str(download(tmp_path) / "server/start.py"))["set_up"]
    set_up.__globals__["os"] = SimpleNamespace(name="nt", fsencode=os.fsencode)
    set_up.__globals__["sys"] = SimpleNamespace(maxsize=2**31 - 1, exit=sys.exit)
    with pytest.raises(SystemExit, match="needs a 64-bit Python"):
        set_up()


@posix
def test_the_launcher_says_what_to_do_if_it_has_been_dragged_away(tmp_path):
    (download(tmp_path) / "server/start.py").unlink()
    assert "Put it back" in failure(double_click(tmp_path, NEW))


@posix
@pytest.mark.parametrize("pythons", [[], [OLD]], ids=["none", "an old one"])
def test_with_no_python_it_says_what_to_install(tmp_path, pythons):
    said = failure(double_click(download(tmp_path), *pythons))
    assert "Python 3.11 or later" in said
    assert "python.org" in said


@posix
def test_a_colon_in_the_folders_name_is_named_as_the_cause(tmp_path):
    start = download(tmp_path / "Games 12:26") / "server/start.py"
    result = subprocess.run([sys.executable, start], capture_output=True, text=True)
    assert (result.returncode, "Take the : out of its name" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("[Errno 13] Permission denied: '/opt/president/.venv.lock'", "may not be changed"),
        ("was not created successfully because ensurepip is not\navailable.", "python3-venv"),
        ("Retrying (Retry(total=4)) after SSLError([SSL: CERTIFICATE_VERIFY_FAILED]", "date"),
        ("ERROR: Failed building wheel for msgspec", "no ready-made build"),
    ],
)
def test_a_failure_is_blamed_on_the_internet_only_if_that_is_the_cause(said, cause):
    told = runpy.run_path(str(SERVER / "start.py"))["explained"](said)
    assert cause in told
    assert "internet" not in told


@pytest.mark.parametrize(("free", "cause"), [(10**6, "disk is full"), (10**10, "lines above")])
def test_a_failure_that_gives_no_reason_may_be_a_full_disk(monkeypatch, free, cause):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert cause in runpy.run_path(str(SERVER / "start.py"))["explained"]("exit status 1")


def test_the_install_names_its_folders_in_ascii_wherever_the_checkout_is(tmp_path):
    root = tmp_path / "José 日本"
    (packages := root / ".venv/Lib/site-packages").mkdir(parents=True)
    (root / "server").mkdir()
    start = shutil.copy(SERVER / "start.py", root / "server")
    (paths := packages / "_editable_impl_president.pth").write_text(f"{root}/server", "utf-8")
    for _ in range(2):
        runpy.run_path(start)["spell_paths_in_ascii"]()
        assert (packages / paths.read_text("ascii")).resolve() == (root / "server").resolve()
