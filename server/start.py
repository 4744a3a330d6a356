"""Set up and host: `python3 server/start.py [flags of president host]`.

The first run installs the project into `.venv`, which needs the internet. Later runs do not.
This file uses only the standard library, since it runs before anything is installed.
"""

import hashlib
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import getproxies

if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an old Python runs)
    sys.exit(
        f"President needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install it from https://www.python.org/downloads/"
    )

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

SOURCES = [ROOT / name for name in ("protocol", "server", "client")]

# The user's own settings for pip stand, but for those that would install somewhere else.
ELSEWHERE = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT")
# Lines of pip's that mark progress, and what is shown for each.
PROGRESS = {
    r"Obtaining ": "  preparing",
    r"Collecting ([\w.-]+)": r"  fetching \1",
    r"Installing collected": "  unpacking, which is the last step",
}
MEGABYTES = 300
FULL_DISK = f"The disk is full. Free about {MEGABYTES} MB."
NO_INTERNET = "The first run needs the internet."
DEAD_PROXY = "The proxy that this computer is set to use does not answer."
# What venv or pip says, and what to do about it. The first that fits is the cause.
CAUSES = {
    r"No space left|not enough space|quota exceeded": FULL_DISK,
    r"ensurepip is not|No module named '?(ensurepip|venv)": (
        "This Python has no venv module. On Debian or Ubuntu, install python3-venv."
    ),
    r"Long Path|name too long": "The folder's path is too long. Move it to a shorter one.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate is not trusted. Check this computer's date, and whether the "
        "Wi-Fi wants you to sign in."
    ),
    r"ProxyError": DEAD_PROXY,
    r"Retrying \(|NewConnectionError|timed out": NO_INTERNET,
    r"Permission denied|Access is denied|Read-only file|not permitted": (
        "This folder may not be changed. Move it to one of your own, such as Documents."
    ),
    r"Failed building wheel|Failed to build": (
        "A package has no ready-made build for this Python. One release older usually has."
    ),
}


def can_run(code: str) -> bool:
    command = [str(PYTHON), "-I", "-c", code]
    return PYTHON.exists() and subprocess.call(command, stderr=subprocess.DEVNULL) == 0


def has_project() -> bool:
    return can_run("import importlib.metadata as installed; installed.version('president')")


def set_up(extras: str = "") -> None:
    """Install the project, unless this very `pyproject.toml` has been installed from here."""
    target = f".{extras}"
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + target.encode()
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"

    def is_installed() -> bool:
        return stamp.exists() and has_project()

    if is_installed():
        return
    if os.name == "nt" and sys.maxsize < 2**32:
        sys.exit(
            "President needs a 64-bit Python, and this one is 32-bit. Install one from "
            "https://www.python.org/downloads/ or, if Windows itself is 32-bit, host on another "
            "computer."
        )
    if os.pathsep in str(ROOT):
        finder = ", which the Finder shows as /" if sys.platform == "darwin" else ""
        sys.exit(
            f"Python cannot be set up in {ROOT}. Take the {os.pathsep} out of its name{finder}."
        )
    try:
        with one_at_a_time():
            if not is_installed():
                install(target)
                stamp.touch()
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"{error}\n\n{explained(str(error))}")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Wait for any other window's install. SQLite's lock works on every system."""
    lock = ROOT / ".venv.lock"
    lock.touch()
    with closing(sqlite3.connect(lock, timeout=0.5, isolation_level=None)) as holder:
        told = False
        while True:
            try:
                holder.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            if not told:
                print("Another window is installing President. Waiting for it.", flush=True)
                told = True
        yield


def install(target: str) -> None:
    print(f"Installing into {VENV}. This happens once, and takes a minute or so.", flush=True)
    if not can_run("import pip"):
        print("  making a place for it", flush=True)
        # An environment is cleared only if its Python has gone, as it can in a system upgrade.
        run(sys.executable, "-m", "venv", *([] if can_run("pass") else ["--clear"]), str(VENV))
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--no-user", "--disable-pip-version-check"]
    run(*pip, "--editable", target)
    spell_paths_in_ascii()
    if not has_project():
        sys.exit("Could not install: pip's settings sent it elsewhere. See `pip config list`.")


def run(*command: str) -> None:
    """Show its progress or, if it fails, all that it said and the cause."""
    environment = {name: value for name, value in os.environ.items() if name not in ELSEWHERE}
    said = ""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            said += line
            for sign, shown in PROGRESS.items():
                match = re.match(sign, line)  # No `:=`, or Python 3.7 could not be told why.
                if match:
                    print(match.expand(shown), flush=True)
    if process.returncode:
        sys.exit(f"{said}\n{explained(said)}")


def explained(said: str) -> str:
    causes = (cause for sign, cause in CAUSES.items() if re.search(sign, said))
    # When venv runs out of room it does not say so.
    is_full = shutil.disk_usage(ROOT).free < MEGABYTES * 10**6
    cause = next(causes, FULL_DISK if is_full else "The lines above say why.")
    return f"Could not install. {DEAD_PROXY if cause == NO_INTERNET and has_proxy() else cause}"


def has_proxy() -> bool:
    """pip 26 words a proxy that does not answer just as it does any other host."""
    asked = [str(PYTHON), "-I", "-m", "pip", "config", "list"]
    settings = subprocess.run(asked, capture_output=True).stdout if PYTHON.exists() else b""
    return bool(re.search(rb"\.proxy='[^']", settings) or {"https", "all"} & getproxies().keys())


def spell_paths_in_ascii() -> None:
    """Make the install's paths relative, so that they leave out a folder such as `José`.

    They are written in UTF-8, and Python 3.11 reads them in the system's encoding.
    """
    for file in VENV.glob("**/site-packages/*president.pth"):
        paths = [file.parent / line for line in file.read_text(encoding="utf-8").splitlines()]
        file.write_text("\n".join(os.path.relpath(path, file.parent) for path in paths))


def main() -> None:
    set_up()
    # The install finds the sources by a `.pth` file, which Python skips once iCloud has hidden it.
    paths = [*map(str, SOURCES), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), "-m", "president_server", "host", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both of them, and the server acts on it.
    for name in ("SIGINT", "SIGBREAK"):
        signal.signal(getattr(signal, name), lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
