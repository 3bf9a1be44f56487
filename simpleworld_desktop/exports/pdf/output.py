"""Pages onto a PDF or a printer."""

import itertools
import re
from collections.abc import Iterable

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from simpleworld_desktop.errors import FileError
from simpleworld_desktop.exports.paper import Paper
from simpleworld_desktop.exports.pdf.rows import Page

PAGE_SIZES: dict[Paper, QPageSize.PageSizeId] = {
    "a4": QPageSize.PageSizeId.A4,
    "letter": QPageSize.PageSizeId.Letter,
}
_LETTER_COUNTRIES = frozenset({"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE"})
_POINTS_AN_INCH = 72
_CHARACTER_MAP = re.compile(rb"beginbfrange.*?endbfrange", re.DOTALL)


def local_paper() -> Paper:
    return "letter" if QLocale.system().name().rpartition("_")[2] in _LETTER_COUNTRIES else "a4"


def orientation(page: Page) -> QPageLayout.Orientation:
    ways = QPageLayout.Orientation
    return ways.Landscape if page.width > page.height else ways.Portrait


def pdf_bytes(pages: Iterable[Page], title: str, paper: Paper) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Simple World Desktop")
    writer.setResolution(_POINTS_AN_INCH)
    writer.setPageSize(QPageSize(PAGE_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages)
    return _CHARACTER_MAP.sub(_with_spaces, bytes(buffer.data().data()))


def _with_spaces(character_map: re.Match[bytes]) -> bytes:
    """Where a font draws tabs and spaces alike, Qt records every space as a tab, which spoils copying."""
    return re.sub(rb"\[[^]]*]", lambda listed: listed[0].replace(b"<0009>", b"<0020>"), character_map[0])


def paint_pages(device: QPagedPaintDevice, pages: Iterable[Page]) -> None:
    """At their true size, unless the paper is too small for that. All lie the way the first does."""
    pages = iter(pages)
    first = next(pages, None)
    if first is None:
        raise FileError("There is no such page to print.")
    device.setPageOrientation(orientation(first))
    sheet = device.pageLayout().fullRectPoints()
    scale = min(1, sheet.width() / first.width, sheet.height() / first.height)
    painter = QPainter()
    if not painter.begin(device):
        raise FileError("The printer did not take the job; check that it is on, or save a PDF.")
    try:
        for page in itertools.chain([first], pages):
            if page is not first and not device.newPage():
                raise FileError("The printer stopped taking pages.")
            painter.resetTransform()
            painter.scale(*[scale * device.logicalDpiX() / _POINTS_AN_INCH] * 2)
            page.paint(painter)
    finally:
        painter.end()
