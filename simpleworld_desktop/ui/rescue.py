"""What the banner says when a campaign cannot be saved or opened, and the ways out that it offers."""

import contextlib
import time
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from simpleworld_desktop import paths
from simpleworld_desktop.campaign import cover, files, restoring
from simpleworld_desktop.errors import UserError
from simpleworld_desktop.store.backups import Backup, Shelf
from simpleworld_desktop.store.faults import InUse
from simpleworld_desktop.ui import copies, opening
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.notices import Notice, Offer
from simpleworld_desktop.ui.widgets import fields

_QUOTED = 60


def _copy_offer(desk: Desk) -> Offer:
    help = "Makes a new file of the campaign as this window has it, and goes on there."
    return Offer("Carry on in a copy", partial(carry_on_in_copy, desk), help)


def tell_not_saved(desk: Desk, error: UserError, headline: str = "Not saved.") -> None:
    offers = (
        Offer("Try again", partial(_try_again, desk), "Ctrl+S"),
        Offer("Reload", partial(reload, desk), "Shows the file as it is now. What you typed stays."),
        _copy_offer(desk),
    )
    if desk.is_open:
        desk.notify(Notice("saving", headline, str(error), offers))
    else:
        desk.say(str(error), "harm")


def tell_read_only(desk: Desk, cause: str) -> None:
    sentence = f"{desk.campaign.path.name} is open for reading only, because {cause}."
    desk.notify(Notice("saving", "Read-only.", sentence, (_copy_offer(desk),), "accent"))


def _try_again(desk: Desk) -> None:
    if desk.retry():
        desk.say("All is saved.", "success")
    elif "saving" in desk.notices:
        desk.say("Still not saved.", "harm")


def reload(desk: Desk) -> None:
    """What this window had goes to the backups as it closes, so neither side is lost."""
    old = desk.campaign
    old.file.let_go()
    try:
        new = opening.opened_and_checked(old.path)
    except UserError as error:
        tell_not_saved(desk, error, "Not reloaded.")
        return
    if cover.cover(new).uid == cover.cover(old).uid:
        desk.put(new, same_story=True)
    elif desk.may_leave():  # Its rows are other rows: the typing must not land on them.
        desk.put(new)
    else:
        new.close()
        return
    if fields.unsaved() and not new.file.read_only:
        # Not saved unasked, since it might go over the very words that the other side wrote.
        sentence = "What you typed is still in its box, and is not in the file yet."
        offer = Offer("Save it", partial(_try_again, desk), "Ctrl+S")
        desk.notify(Notice("saving", "Reloaded.", sentence, (offer,), "accent"))
    else:
        desk.say(f"Reloaded {new.path.name}. What this window had before is under File, Backups.")


def carry_on_in_copy(desk: Desk) -> None:
    """In the campaigns folder without a question, or where the MC says if that will not take it."""
    path: Path | None = files.free_path(f"{desk.campaign.path.stem[:100]} (copy)")
    assert path is not None
    try:
        files.save_copy(desk.campaign, files.with_folder(path))
    except UserError as error:
        desk.say(str(error), "harm")
        path = copies.save_where_asked(desk, path)
    if path and (copy := desk.attempt(partial(files.open_campaign, path))):
        opening.remember(desk, copy.value.path)
        desk.carry_over(copy.value)
        desk.notify(
            Notice("file", "This is the copy.", f"From now on all is saved in {path}.", tone="success")
        )


def tell_not_opened(desk: Desk, path: Path, error: UserError) -> None:
    sentence, offers = str(error), list[Offer]()
    if isinstance(error, InUse):
        offers.append(Offer("Try again", partial(opening.open_file, desk, path), str(path)))
    elif found := restoring.newest_good(path):
        sentence += f" The newest good backup is of {restoring.described(found[1])}."
        help = f"As a new file; {path.name} is left as it is."
        offers.append(Offer("Restore that backup", partial(restore, desk, *found), help))
        offers.append(Offer("All backups", partial(desk.open_page, "backups", path)))
    desk.notify(Notice("file", "Not opened.", sentence, tuple(offers)))


def restore(desk: Desk, shelf: Shelf, backup: Backup) -> None:
    made = desk.attempt(partial(restoring.restore, shelf, backup)) if desk.may_leave() else None
    if made and opening.open_file(desk, made.value):
        sentence = f"The backup of {restoring.described(backup)} is now open as {made.value}."
        desk.notify(Notice("file", "Restored.", sentence, tone="success"))


def _aside() -> Path:
    return paths.data_dir() / "unsaved text.txt"


def warn_of_leaving(desk: Desk, texts: list[str]) -> None:
    words = " ".join(texts[0].split())
    quoted = f"“{words[:_QUOTED]}{'…' * (len(words) > _QUOTED)}”"
    sentence = f"{quoted} is not saved. Put it right, or do that again to go on without it."
    help = f"If you go on, it is also added to {_aside()}, should the disk allow."
    copy = Offer("Copy the text", partial(QGuiApplication.clipboard().setText, "\n\n".join(texts)), help)
    desk.notify(Notice("leaving", "Unsaved text.", sentence, (copy,)))


def set_aside(texts: list[str]) -> None:
    with contextlib.suppress(OSError):
        _aside().parent.mkdir(parents=True, exist_ok=True)
        with _aside().open("a", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{time.strftime('%Y-%m-%d %H:%M')}\n{text}\n\n" for text in texts)
