"""The work behind dev.py. It needs only the standard library, since it runs before .venv exists."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LOCK = ROOT / "packaging" / "requirements.lock"


class ChoreError(Exception):
    """A chore cannot go on. Shown as it is, with no traceback."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, failure: str, **options: Any) -> None:
    """Run a tool, leaving standard input and output to whoever called us."""
    options = {"cwd": ROOT, "stdin": subprocess.DEVNULL, "stdout": 2, **options}
    if subprocess.call([str(part) for part in command], **options):
        raise ChoreError(failure)
