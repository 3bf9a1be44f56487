"""Files put in place whole or not at all, and taken away again."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def unfinished(path: Path) -> Path:
    """A fixed name, so that what an interrupted install left can be found."""
    return path.with_name(f"{path.name}.part")


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a place to write. It takes the place of `path` only if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = unfinished(path)
    draft.unlink(missing_ok=True)
    try:
        yield draft
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write(path: Path, content: bytes, *, executable: bool = False) -> None:
    with replacing(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if executable:
            draft.chmod(0o755)


def link(path: Path, target: Path) -> None:
    with replacing(path) as draft:
        draft.symlink_to(target)


def copy(source: Path, path: Path) -> None:
    if source.is_symlink():
        link(path, source.readlink())
    else:
        write(path, source.read_bytes(), executable=os.access(source, os.X_OK))


def remove(path: Path) -> None:
    for each in (unfinished(path), path):
        if os.path.lexists(each):
            each.unlink()


def missing_folders(paths: Iterable[Path]) -> set[Path]:
    """The folders that writing these files would make."""
    return {folder for folder in {up for path in paths for up in path.parents} if not folder.exists()}


def remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(set(folders), key=lambda folder: -len(folder.parts)):
        with contextlib.suppress(OSError):
            folder.rmdir()
