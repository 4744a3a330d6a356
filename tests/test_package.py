"""What users install: the wheel and a git URL, run from outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import zipfile
from pathlib import Path

import pytest

from tests.support.sweeps import swept
from tests.support.wire import create, hand_over, join

ROOT = Path(__file__).parents[1]
SOURCES = (
    "protocol/president_protocol",
    "protocol/president_rules",
    "server/president_server",
    "client/president_client",
)
# The build tool and the dependencies come from this environment, so no network is needed.
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet"]


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url(tmp_path):
    """A repository of the checkout as it is now, so that an ignored file would be missed."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    repository = tmp_path / "repository"
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.test"]
    git += ["-c", "commit.gpgsign=false", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    run("git", "init", "--quiet", "--bare", repository)
    run(*git, "add", ".", cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-verify", "--message", "Everything", cwd=ROOT)
    return f"git+{repository.as_uri()}"


def test_the_wheel_holds_the_packages_whole_and_nothing_else(wheel):
    expected = {
        path.relative_to((ROOT / source).parent).as_posix()
        for source in SOURCES
        for path in (ROOT / source).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {
        name for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name
    } == expected


@pytest.mark.parametrize("source", ["wheel", *swept(["git_url"])])
async def test_an_installed_copy_hosts_a_table(source, request, tmp_path, start_host):
    target = tmp_path / "installed"
    package = request.getfixturevalue(source)
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, package)
    # With -S, Python skips the .pth file that would lead it back to the checkout.
    path = os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    script = next(target.glob("*/president.exe"), target / "bin" / "president")
    host = start_host(
        command=[sys.executable, "-S", str(script)],
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
        cwd=tmp_path,
    )
    get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    for page in ("/", "/t/KQRB", "/rules", "/card"):
        assert b"President" in get(host.url + page).read()
    await (await join(host.port, await create(host.port, "shark"), "Ada")).play_until(hand_over(1))
