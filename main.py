#!/usr/bin/env python3
"""Start Simple World from a checkout. The first start makes .venv if the libraries are missing."""

import importlib.util
import os
import sys
from pathlib import Path

LIBRARIES = (
    "PySide6",
    "charset_normalizer",
    "markdown_it",
    "msgspec",
    "openpyxl",
    "peewee",
    "platformdirs",
    "rapidfuzz",
    "tomli_w",
)


def main() -> int:
    root = Path(__file__).resolve().parent
    complete = all(importlib.util.find_spec(name) for name in LIBRARIES)
    if not complete or sys.version_info < (3, 11):
        sys.path.insert(0, str(root / "packaging"))
        from chores import ChoreError, environment

        try:
            python = environment.ensure(repair=environment.is_active())
        except ChoreError as error:
            print(error, file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130
        if not environment.is_active():
            command = [str(python), str(root / "main.py"), *sys.argv[1:]]
            if os.name == "nt":  # There exec gives the prompt back early and loses the exit code.
                import subprocess

                return subprocess.call(command)
            os.execv(python, command)
        importlib.invalidate_caches()

    from simpleworld_desktop.cli import main as run

    return run()


if __name__ == "__main__":
    sys.exit(main())
