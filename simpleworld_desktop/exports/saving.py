"""Putting an export on disk: whole or not at all, and never over a campaign."""

import contextlib
import os
import secrets
import stat
from pathlib import Path

from simpleworld_desktop import paths
from simpleworld_desktop.errors import FileError


def check_target(target: Path, campaign_file: Path) -> None:
    """Quick, so that a long export is refused before it starts."""
    try:
        real = Path(os.path.realpath(target))
        if target.exists() and target.samefile(campaign_file):
            raise FileError(f"{target} is the campaign itself; choose another name for the export.")
        own_journal = real == Path(f"{os.path.realpath(campaign_file)}-journal")
        if own_journal or real.name.lower().removesuffix("-journal").endswith(paths.CAMPAIGN_SUFFIX):
            raise FileError(f"{target} is named like a campaign; choose another name for the export.")
        if target.is_dir():
            raise FileError(f"{target} is a folder; give a file name for the export.")
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError(f"{target} cannot be written: it is read-only.")
        if not target.exists() and not real.parent.is_dir():
            raise FileError(f"{target} cannot be written: its folder does not exist.")
    except OSError as error:
        raise _failure(target, error) from error


def save(content: bytes, target: Path, campaign_file: Path) -> None:
    check_target(target, campaign_file)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # A pipe or a device is written to, not replaced.
        else:
            _replace(Path(os.path.realpath(target)), content)
    except OSError as error:
        raise _failure(target, error) from error


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".export-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # There may be no file yet, or no modes on this disk.
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _failure(target: Path, error: OSError) -> FileError:
    return FileError(f"{target} cannot be written: {error.strerror or error}.")
