"""Who is running, and who started whom."""

import ctypes
import sys
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_kernel32 = ctypes.WinDLL("kernel32")
_kernel32.CreateToolhelp32Snapshot.restype = _kernel32.OpenProcess.restype = wintypes.HANDLE
_SNAP_PROCESSES = 0x2
_QUERY_LIMITED_INFORMATION = 0x1000


class _ProcessEntry(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("usage", wintypes.DWORD),
        ("id", wintypes.DWORD),
        ("heap", ctypes.c_size_t),
        ("module", wintypes.DWORD),
        ("threads", wintypes.DWORD),
        ("parent", wintypes.DWORD),
        ("priority", wintypes.LONG),
        ("flags", wintypes.DWORD),
        ("name", wintypes.WCHAR * wintypes.MAX_PATH),
    )


def parents() -> dict[int, int]:
    """The id of every process, with that of its parent."""
    snapshot = wintypes.HANDLE(_kernel32.CreateToolhelp32Snapshot(_SNAP_PROCESSES, 0))
    entry = _ProcessEntry(size=ctypes.sizeof(_ProcessEntry))
    found = {}
    more = _kernel32.Process32FirstW(snapshot, ctypes.byref(entry))
    while more:
        found[entry.id] = entry.parent
        more = _kernel32.Process32NextW(snapshot, ctypes.byref(entry))
    _kernel32.CloseHandle(snapshot)
    return found


def program_of(process: int) -> Path | None:
    handle = wintypes.HANDLE(_kernel32.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    if not handle:
        return None
    name = ctypes.create_unicode_buffer(32768)
    known = _kernel32.QueryFullProcessImageNameW(handle, 0, name, ctypes.byref(wintypes.DWORD(len(name))))
    _kernel32.CloseHandle(handle)
    return Path(name.value) if known else None
