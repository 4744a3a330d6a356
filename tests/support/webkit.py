"""Safari's engine, as WebKitGTK ships it. It has no headless mode, so it needs a display."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver


def missing_program():
    """The name of a program that `webkit` needs and this machine lacks, or None."""
    needed = ["WebKitWebDriver"] if os.environ.get("DISPLAY") else ["WebKitWebDriver", "Xvfb"]
    return next((name for name in needed if not shutil.which(name)), None)


@contextmanager
def display():
    if name := os.environ.get("DISPLAY"):
        yield name
        return
    # Xvfb picks a free number, and writes it once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """Yield a Selenium driver for a new window with nothing stored."""
    with display() as screen:
        environment = os.environ | {
            "DISPLAY": screen,
            "no_proxy": "127.0.0.1,localhost",
            # Drawing on a GPU that is only emulated is many times slower.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = Service(shutil.which("WebKitWebDriver"), env=environment)
        with WebDriver(options=Options(), service=service) as driver:
            yield driver
