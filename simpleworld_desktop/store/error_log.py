"""The log of errors that are our own fault, in the user's data folder."""

import contextlib
import platform
import sqlite3
import time
import traceback
from pathlib import Path

from simpleworld_desktop import __version__, paths

_LARGEST = 500_000  # Bytes. Then it becomes the one older log that is kept.


def log_file() -> Path:
    return paths.data_dir() / "logs" / "errors.log"


def record(error: BaseException) -> str:
    """Logs the error if the disk allows, and returns the details that a report needs."""
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    heading = f"Simple World Desktop {__version__}, {platform.system()} {platform.release()}, {versions}"
    details = f"{heading}\n{''.join(traceback.format_exception(error))}"
    log = log_file()
    with contextlib.suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {details}\n")
    return details
