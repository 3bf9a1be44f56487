"""How long the built file, its installed copy and the source each take to show a window, on Linux."""

import contextlib
import ctypes
import select
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from chores import ROOT, ChoreError, environment
from chores.machines import Linux
from chores.xvfb import virtual_screen

_ROUNDS = 15
_SUBSTRUCTURE_NOTIFY, _MAP_NOTIFY = 1 << 19, 19


def measure(built: Path) -> dict[str, float]:
    """Median seconds to a window on the example. Taken in turns, so that other load falls on all alike."""
    python = environment.ensure()
    subprocess.check_call([python, "-m", "compileall", "-q", ROOT / "simpleworld_desktop"])
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as display:
        machine = Linux(Path(scratch), display)
        campaign = machine.home / "example.simpleworld"
        for arguments in (["new", campaign, "--example"], ["install"]):
            subprocess.run([built, *arguments], env=machine.variables, check=True, stdout=subprocess.DEVNULL)
        commands = {
            "source": [python, ROOT / "main.py"],
            "installed": [machine.home / ".local" / "bin" / "simpleworld"],
            "one file": [built],
        }
        rounds = [
            {name: _time([*command, campaign], machine.variables) for name, command in commands.items()}
            for _ in range(1 + _ROUNDS)
        ]
    return {name: statistics.median(times[name] for times in rounds[1:]) for name in commands}


def _time(command: list[Path], variables: dict[str, str]) -> float:
    with _watching(variables["DISPLAY"]) as (xlib, connection):
        event = (ctypes.c_int * 48)()
        started = time.perf_counter()
        process = subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL)
        try:
            while event[0] != _MAP_NOTIFY:
                if xlib.XPending(connection):
                    xlib.XNextEvent(connection, event)
                elif not select.select([xlib.XConnectionNumber(connection)], [], [], 60)[0]:
                    raise ChoreError(f"{command[0]} showed no window.")
            return time.perf_counter() - started
        finally:
            process.terminate()
            process.wait()


@contextlib.contextmanager
def _watching(display: str) -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
    """Be told of each new window. Asking again and again would slow the start that is being timed."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(connection))
    xlib.XSelectInput(connection, root, ctypes.c_long(_SUBSTRUCTURE_NOTIFY))
    xlib.XSync(connection, False)
    try:
        yield xlib, connection
    finally:
        xlib.XCloseDisplay(connection)
