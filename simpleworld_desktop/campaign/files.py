"""Making, opening and copying campaigns."""

import contextlib
import itertools
import os
from collections.abc import Callable
from pathlib import Path

from simpleworld_desktop import paths
from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store import checking, connections, file
from simpleworld_desktop.store.faults import disk_cause
from simpleworld_desktop.store.hold import Hold


def create_campaign(
    path: Path, game: Game, name: str = "", fill: Callable[[Campaign], object] | None = None
) -> Campaign:
    """Never over an existing file. It appears whole, with whatever `fill` puts in it, or not at all."""
    if not path.name:
        raise FileError(f"Give the campaign a file name, ending in {paths.CAMPAIGN_SUFFIX}.")
    name = text.name(name or text.from_system(path.stem)[: text.NAME_LIMIT])
    connections.check_free(path)
    if fill is None:
        file.create(path, name, game)
    else:
        import tempfile

        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            file.create(Path(folder, path.name), name, game)
            with Campaign(Path(folder, path.name), backed_up=False) as draft:
                fill(draft)
                draft.file.save_copy(path)
    return open_campaign(path)


def open_campaign(path: Path, writable: bool = True) -> Campaign:
    """One writer at a time may have it. A reader gets a checked copy of one moment, and holds no lock."""
    campaign = Campaign(path, writable)
    try:
        cover.game(campaign)
    except BaseException:
        campaign.close()
        raise
    return campaign


def save_copy(campaign: Campaign, path: Path, replace: bool = False) -> None:
    """`replace` is for a file that the MC has agreed to replace. An open campaign never is."""
    if replace and path.is_file():
        if path.resolve() == campaign.path:
            raise FileError(f"{path.name} is this campaign's own file; give the copy another name.")
        with contextlib.suppress(OSError):
            Hold(path, lock=True).release()
    campaign.file.save_copy(path, replace)


def free_path(name: str, folder: Path | None = None) -> Path:
    """A file name for a campaign that nothing in the folder has."""
    stem, folder = paths.legal_name(name) or "Campaign", folder or paths.campaigns_dir()
    names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    candidates = (folder / f"{each}{paths.CAMPAIGN_SUFFIX}" for each in names)
    return next(
        path for path in candidates if not any(map(os.path.lexists, (path, checking.journal_of(path))))
    )


def with_folder(path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the folder {path.parent}: {disk_cause(error)}.") from error
    return path
