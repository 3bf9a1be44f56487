"""One open campaign file, and the one door for writes to it."""

import contextlib
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from simpleworld_desktop.errors import FileError, NotSaved, UserError
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store import checking, connections, migrations
from simpleworld_desktop.store.connections import Bound, connect, transaction
from simpleworld_desktop.store.faults import (
    FAULTS,
    Damaged,
    InUse,
    Unreadable,
    disk_cause,
    examining,
    shows_damage,
)
from simpleworld_desktop.store.fields import BadValue
from simpleworld_desktop.store.history import Changes, History
from simpleworld_desktop.store.hold import Hold, Stamp, read_only_cause
from simpleworld_desktop.store.models import TRACKED, Cover, Session, Step, database
from simpleworld_desktop.store.spare import Spare, check_start, new_uid

if TYPE_CHECKING:
    from simpleworld_desktop.store.backups import Occasion


def create(path: Path, name: str, game: Game) -> None:
    with contextlib.closing(connect(":memory:")) as new:
        database.initialize(Bound(new))
        new.execute(f"PRAGMA application_id = {checking.APPLICATION_ID}")
        new.execute(f"PRAGMA user_version = {migrations.newest_format()}")
        database.create_tables([*TRACKED, Step])
        Cover.create(uid=new_uid(), name=name, game=game)
        Session.create(number=1)
        connections.write_whole(new, path)


class CampaignFile:
    """Reads come from the file while it is as we left it, and from the spare when it is not."""

    def __init__(
        self, path: Path, on_row: Callable[[str, int], None], writable: bool, backed_up: bool = True
    ) -> None:
        self.backup_problem = ""  # Why the latest backup could not be made.
        self._on_row = on_row
        self._backed_up = backed_up and writable
        self._never_saves = "" if writable else "it was opened that way"
        self._hold: Hold | None = None
        self._on_disk: sqlite3.Connection | None = None
        self._stamp: Stamp | None = None
        self._spare: Spare | None = None
        self._inspector: threading.Thread | None = None
        self._finding: Exception | None = None
        self._watching = self._inside = False
        with examining(path):
            checking.check_path(path)
            self.path = path.resolve()
        if self.path.parent.parent.name == "backups" and self._is_a_backup():
            self._never_saves, self._backed_up = "it is a backup", False
        if self._never_saves:
            self._spare = Spare.examine(self.path)
            self._use(self._spare.connection)
            return
        try:
            if self._attach() < migrations.newest_format():
                self._migrate()
        except BaseException:
            self._backed_up = False
            self.close()
            raise

    def _is_a_backup(self) -> bool:
        from simpleworld_desktop.store import backups

        return backups.holds(self.path)

    # Holding the file

    def _attach(self) -> int:
        """Locks and opens the file, with the checks that take no time. Returns its format."""
        with examining(self.path):
            self._hold = Hold(self.path, lock=not read_only_cause(self.path))
            checking.check_header(self._hold.header(), self.path, migrations.newest_format())
            self._on_disk = connect(self.path)
            with transaction(self._on_disk):
                version = check_start(self._on_disk, self.path)
                self._stamp = self._hold.stamp()  # Only now has a crash's journal been played back.
        self._use(self._on_disk)
        return version

    def _use(self, connection: sqlite3.Connection) -> None:
        self._database = Bound(connection)
        self.history = History(connection, self._on_row)
        self._watching = False
        database.initialize(self._database)

    def _step_aside(self) -> None:
        if self._spare and self._on_disk:
            self._use(self._spare.connection)
            self._on_disk.close()
            self._on_disk = None

    def let_go(self) -> None:
        """Frees the file for another opening. The next write takes it again, if it is still the same."""
        self.await_backup()
        self._step_aside()
        if self._hold:
            self._hold.release()
            self._hold = None

    def _is_as_we_left_it(self) -> bool:
        return bool(self._on_disk and self._hold and self._stamp and self._hold.stamp() == self._stamp)

    @property
    def was_disturbed(self) -> bool:
        return not self._never_saves and not self._is_as_we_left_it()

    def _lost(self) -> NotSaved:
        try:
            checking.check_path(self.path)
        except (FileError, OSError):
            return NotSaved(f"{self.path.name} is gone: it was deleted or moved, or its disk was unplugged.")
        return NotSaved(f"{self.path.name} was changed by another program, such as a sync client.")

    def _rejoin(self) -> None:
        """A file that was only touched, or a stick that is back, holds just what we do, and all is well."""
        if self._spare is None:
            raise self._lost()
        self.let_go()
        ours = self._stamp
        try:
            checking.check_path(self.path)
            if self._attach() == migrations.newest_format() and self._on_disk:
                with examining(self.path):
                    if self._spare.matches(self._on_disk):
                        checking.check_pages(self._on_disk, self.path)
                        return
            error = self._lost()
        except (FileError, OSError) as cause:
            error = NotSaved(str(cause)) if isinstance(cause, InUse | Unreadable) else self._lost()
        self.let_go()
        self._stamp = ours
        raise error

    def _migrate(self) -> None:
        """Tried on a copy first. A file that cannot be backed up or written opens for reading."""
        assert self._on_disk and self._hold
        self._spare = Spare(self._on_disk, self.path)
        self._never_saves = self.read_only
        if not self._never_saves:
            with contextlib.closing(Spare(self._on_disk, self.path, migrated=False)) as old:
                self._back_up(old, "migration")
            if self.backup_problem:
                self._never_saves = "its format is old, and no backup could be made before updating it"
        if self._never_saves:
            self._backed_up = False
            self.let_go()
            return
        with examining(self.path):
            connections.allow_writes(self._on_disk)
        migrations.migrate(self._on_disk, self.path)
        self._stamp = self._hold.stamp()
        self._spare.close()
        self._spare = None

    # The work that must come before the first write, and need not come before the first paint

    def start_getting_ready(self, done: Callable[[], object]) -> None:
        """`done` is called from another thread, once get_ready has nothing left to wait for."""

        def inspect() -> None:
            self._inspect()
            done()

        if self._spare or self._finding or self._inspector:
            done()
        else:
            self._inspector = threading.Thread(target=inspect, name="inspector")
            self._inspector.start()

    def _inspect(self) -> None:
        try:
            self._spare = Spare.read(self.path)
            self._back_up(self._spare, "open")
        except Exception as error:
            self._finding = error

    def await_backup(self) -> None:
        if self._inspector:
            self._inspector.join()
            self._inspector = None
            self._doubt_the_spare()

    def _doubt_the_spare(self) -> None:
        if not self._is_as_we_left_it():  # Then it was not our file that was inspected.
            if self._spare:
                self._spare.close()
            self._spare = self._finding = None

    def get_ready(self) -> None:
        """Checks the whole file and backs it up, once. Raises Damaged for as long as it is."""
        self.await_backup()
        if not (self._spare or self._finding) and self._is_as_we_left_it():
            self._inspect()
            self._doubt_the_spare()
        if finding := self._finding:
            if not isinstance(finding, Damaged):  # The disk may answer next time.
                self._finding = None
            raise NotSaved(str(finding)) if isinstance(finding, Unreadable) else finding

    @property
    def read_only(self) -> str:
        """Why it is open for reading only; empty if it is not."""
        with contextlib.suppress(OSError):
            return self._never_saves or read_only_cause(self.path)
        return ""

    def get_writable(self) -> None:
        """Raises NotSaved if a step could not be saved now, as far as can be told without trying."""
        self.get_ready()
        if cause := self.read_only:
            raise NotSaved(f"{self.path.name} is open for reading only, because {cause}.")
        if not (self._hold and self._hold.locked and self._spare and self._is_as_we_left_it()):
            self._rejoin()
        if not self._watching:
            assert self._on_disk and self._hold
            with self._saving():
                connections.allow_writes(self._on_disk)
                self._on_disk.execute("PRAGMA foreign_keys = ON")
                self.history.watch()
            if self._stamp and self._stamp.header[18] != 1:  # It was in WAL mode, and no longer is.
                self._stamp = self._hold.stamp()
            self._watching = True

    # Reading and writing

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        if database.obj is not self._database:  # peewee's binding is process-wide.
            database.initialize(self._database)
        if self._inside:
            yield
            return
        if self._on_disk and not self._inspector and not self._is_as_we_left_it():
            self._step_aside()
        self._inside = True
        try:
            yield
        except FAULTS as error:
            if not (cause := disk_cause(error)) and not shows_damage(error):
                raise
            if not self._inspector:
                self._step_aside()
            raise Unreadable(self.path, cause) if cause else Damaged(self.path) from error
        finally:
            self._inside = False

    @contextlib.contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            # Everything was checked before the first write, so a bad value now is our own.
            damage = "it has become damaged" * (shows_damage(error) and not isinstance(error, BadValue))
            if not (cause := damage or disk_cause(error)):
                raise
            gone = not self.path.is_file()
            self._step_aside()
            raise self._lost() if gone else NotSaved(f"Cannot save to {self.path.name}: {cause}.") from error

    @contextlib.contextmanager
    def writing(self) -> Iterator[Changes]:
        """One transaction, with every row it touches tracked."""
        self.get_writable()
        assert self._on_disk and self._hold and self._spare and self._stamp
        history, was_inside = self.history, self._inside
        changes: Changes = {}
        history.changes, self._inside = changes, True
        database.initialize(self._database)
        try:
            with self._saving(), transaction(self._on_disk, "IMMEDIATE"):
                yield changes
                history.check_changes()
                if not self._is_as_we_left_it():
                    raise self._lost()
            stamp = self._hold.stamp()
            if stamp is None or stamp.identity != self._stamp.identity:  # It went as we wrote.
                raise self._lost()
        except BaseException:
            history.end_run()
            for table, row_id in changes:  # Views read during the step are now wrong.
                self._on_row(table, row_id)
            raise
        finally:
            history.changes, self._inside = None, was_inside
        self._stamp = stamp
        self._spare.note(changes)

    # Backups and copies

    def back_up(self, occasion: "Occasion") -> None:
        """If anything has changed since the last one. A backup that fails stops nothing."""
        if self._spare:
            self._back_up(self._spare, occasion)

    def _back_up(self, spare: Spare, occasion: "Occasion") -> None:
        from simpleworld_desktop.store import backups

        if self._backed_up and self._stamp:
            try:
                backups.make(spare, self.path, self._stamp, occasion)
                self.backup_problem = ""
            except UserError as error:
                if not self.backup_problem:
                    logging.getLogger(__name__).warning("No backup was made. %s", error)
                self.backup_problem = str(error)

    def save_copy(self, path: Path, replace: bool = False) -> None:
        """Of all that was confirmed, whatever has become of the file."""
        with contextlib.suppress(NotSaved):
            self.get_ready()
        if self._spare:
            self._spare.save_copy(path, replace)
        elif self._on_disk:
            with contextlib.closing(Spare(self._on_disk, self.path)) as spare:
                spare.save_copy(path, replace)

    def move(self, path: Path) -> None:
        self.get_writable()
        self.let_go()  # Windows renames no file that is open.
        try:
            connections.move(self.path, path)
            self.path = path.resolve()
        except OSError as error:
            raise FileError(f"Cannot rename {self.path.name}: {disk_cause(error)}.") from error
        finally:
            self._rejoin()

    def close(self) -> None:
        self.await_backup()
        try:
            self.back_up("close")
        finally:
            for part in (self._on_disk, self._spare):
                if part:
                    part.close()
            if self._hold:
                self._hold.release()
            self._on_disk = self._spare = self._hold = None
