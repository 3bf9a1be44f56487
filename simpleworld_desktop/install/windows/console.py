"""Commands print, though the program is a windowed one and Windows gives it no console."""

import ctypes
import io
import os
import sys
from collections.abc import Callable

from simpleworld_desktop.install.windows import processes

assert sys.platform == "win32"

_ERROR_ICON, _INFORMATION_ICON = 0x10, 0x40


def run_with_output(main: Callable[[], int]) -> int:
    """Print to the terminal that started us. With none, show what was printed in a message box."""
    if None in (sys.stdin, sys.stdout, sys.stderr) and len(sys.argv) > 1 and _join_terminal():
        # A stream that was redirected is there already, and stays as it is.
        sys.stdin = sys.stdin or open("CONIN$", encoding="utf-8")  # noqa: PTH123, SIM115
        sys.stdout = sys.stdout or open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115
        sys.stderr = sys.stderr or open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115
    unseen = sys.stdout is None and sys.stderr is None
    output, errors = io.BytesIO(), io.BytesIO()
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = sys.stdout or io.TextIOWrapper(output, "utf-8", write_through=True)
    sys.stderr = sys.stderr or io.TextIOWrapper(errors, "utf-8", write_through=True)
    try:
        code = main()
    except SystemExit as stop:
        code = stop.code if isinstance(stop.code, int) else int(bool(stop.code))
    text = (errors if code else output).getvalue().decode(errors="replace").strip()
    if unseen and text:
        icon = _ERROR_ICON if code else _INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, text[:3000], "Simple World", icon)
    return code


def _join_terminal() -> bool:
    attach = ctypes.windll.kernel32.AttachConsole
    parent = os.getppid()
    if attach(parent):
        return True
    # The single file runs as a child of itself, so the terminal is one step further up.
    unpacked = processes.program_of(parent) == processes.program_of(os.getpid())
    return unpacked and bool(attach(processes.parents().get(parent, 0)))
