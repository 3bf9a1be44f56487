"""A private X server, for real windows on a machine with no screen."""

import contextlib
import os
import shutil
import subprocess
from collections.abc import Iterator

from chores import ChoreError


@contextlib.contextmanager
def virtual_screen(size: str = "1366x768") -> Iterator[str]:
    """Yield the DISPLAY of a new Xvfb, once it takes connections."""
    if not shutil.which("Xvfb"):
        raise ChoreError("This needs Xvfb; on Debian or Ubuntu run: sudo apt install xvfb")
    reader, writer = os.pipe()
    options = ["-displayfd", str(writer), "-screen", "0", f"{size}x24", "-dpi", "96", "-noreset"]
    server = subprocess.Popen(
        ["Xvfb", *options, "-nolisten", "tcp"],
        pass_fds=[writer],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    os.close(writer)
    try:
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        if not number:
            raise ChoreError("Xvfb stopped before it opened a screen.")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
