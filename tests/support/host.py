"""A real `president host` in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

PRESIDENT = [sys.executable, "-m", "president_server"]
# With -P, the files beside it cannot hide any module.
SHORT_HANDS = [sys.executable, "-P", str(Path(__file__).with_name("short_hands.py"))]
# Every server here begins with this pass, which the tests' browsers hold.
PASS = "k7q0-2xv1-9hta-4wnc"


def seeded(seed):
    """A `command` whose server makes the same deals each time."""
    script = f"""if True:
        import random, runpy, secrets
        random.SystemRandom = lambda: random.Random({seed})
        runpy.run_module("president_server", run_name="__main__")
    """
    return [sys.executable, "-c", script]


class Host:
    """Starts at once. Later flags win, so `Host(data, "--pace", "1")` overrides the default."""

    def __init__(self, data, *flags, command=PRESIDENT, port=0, **popen):
        self.data = data
        self.port = port
        self.lines = []
        self._command = [*command, "host", "--no-open", "--bind", "127.0.0.1", "--pace", "0"]
        self._command += ["--data", str(data), *map(str, flags)]
        self._popen = {"env": os.environ | {"PYTHONUTF8": "1"}, **popen}
        # A path under Wine is not one here.
        if (file := Path(data, "pass.txt")).is_absolute() and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(0o600)
            file.write_text(PASS)
        self.start()

    def start(self):
        """Start, or start again on the same port and data, and wait until it serves."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **self._popen,
        )
        for line in self.process.stdout:
            self.lines.append(line)
            if address := re.search(r"http://[^\s/]+:(\d+)", line):
                self.port = int(address[1])
                break
        else:
            raise RuntimeError(f"president host did not start:\n{self.output}")
        self._reader = threading.Thread(target=self._keep_reading)
        self._reader.start()

    def _keep_reading(self):
        with self.process.stdout as stream:
            for line in stream:
                self.lines.append(line)

    def kill(self):
        """End it with no chance to tidy up, as `kill -9` does."""
        self.process.kill()
        self.wait()

    def wait(self):
        status = self.process.wait(timeout=10)
        self._reader.join()
        return status

    @property
    def output(self):
        return "".join(self.lines)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def owner_key(self):
        return (self.data / "owner.key").read_text().strip()

    @property
    def guests_pass(self):
        return (self.data / "pass.txt").read_text().strip()


def run_president(*arguments, **options):
    """Run the command to its end."""
    command = [*PRESIDENT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=150, **options)
