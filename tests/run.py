"""Set up and run every check: `python3 tests/run.py [arguments for pytest]`."""

import os
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent
START = runpy.run_path(str(TESTS.parent / "server" / "start.py"))
PYTHON = START["PYTHON"]
# Node comes from a wheel, so Python is all that a machine needs to begin with.
ENVIRONMENT = os.environ | {"PATH": os.pathsep.join([str(START["SCRIPTS"]), os.environ["PATH"]])}

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
DEBIAN_PACKAGES = {
    BROWSERS: ["chromium", "fonts-noto-color-emoji"],
    ("chromium-headless-shell",): ["chromium-headless-shell"],
    ("WebKitWebDriver",): ["webkit2gtk-driver"],
    ("Xvfb",): ["xvfb", "xauth"],
    ("dbus-daemon",): ["dbus-daemon"],
    ("ip",): ["iproute2"],
    ("git",): ["git"],
}
LINTERS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "Biome and tsc": ["npm", "run", "--silent", "--prefix", str(TESTS), "check"],
    "mypy": ["mypy"],
}
# A worker that has finished takes tests from the other, so that both end together.
WORKERS = ["--numprocesses=2", "--dist=worksteal"]


def run(program, *arguments, cwd=TESTS.parent, **options):
    found = shutil.which(str(program), path=ENVIRONMENT["PATH"]) or program
    return subprocess.run([found, *arguments], cwd=cwd, env=ENVIRONMENT, **options)


def passes(program, *arguments, **options):
    print(" ".join(["$", Path(program).name, *arguments]), flush=True)
    return run(program, *arguments, **options).returncode == 0


def lint(command):
    """Keep what it says, which would otherwise be lost among pytest's lines."""
    return run(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def has_any(programs):
    return any(map(shutil.which, programs))


def has_japanese_font():
    return has_any(["fc-list"]) and bool(subprocess.check_output(["fc-list", ":lang=ja"]))


def get_browsers():
    """Use Debian's packages where we may install them. Otherwise Playwright fetches Chromium."""
    missing = [p for names, needs in DEBIAN_PACKAGES.items() if not has_any(names) for p in needs]
    if not has_japanese_font():
        missing.append("fonts-ipaexfont-gothic")
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        ENVIRONMENT["DEBIAN_FRONTEND"] = "noninteractive"
        passes("apt-get", "update", "-qq")
        passes("apt-get", "install", "-qq", "--no-install-recommends", *missing)
    return has_any(BROWSERS) or passes(PYTHON, "-m", "playwright", "install", "chromium")


def main():
    START["set_up"]("[test]")
    if not (get_browsers() and passes("npm", "ci", "--no-audit", "--no-fund", cwd=TESTS)):
        sys.exit("Could not set up the checks.")
    with ThreadPoolExecutor(1) as beside:
        linted = beside.map(lint, LINTERS.values())
        results = {"pytest": passes(PYTHON, "-m", "pytest", *WORKERS, *sys.argv[1:])}
        for name, done in zip(LINTERS, linted, strict=True):
            print(f"$ {name}", flush=True)
            sys.stdout.buffer.write(done.stdout)
            results[name] = done.returncode == 0
    sys.stdout.flush()
    if failed := [name for name, passed in results.items() if not passed]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
