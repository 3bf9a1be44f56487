"""Excel workbooks. Every sheet that has a header is read."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.imports import tables
from simpleworld_desktop.imports.drafts import Reading

UNPACKED_LIMIT = 50 * 2**20
_MOST_ROWS = 1_048_576  # Excel's own.
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_OTHER_ARCHIVES = {
    "word/document.xml": "it is a Word document. Save it as plain text, or paste its text.",
    "content.xml": "it is an OpenDocument file. Save it as xlsx, CSV or plain text.",
}


def read_workbook(data: bytes, reading: Reading, stem: str) -> None:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which we do not read.
            _read_sheets(data, reading, stem)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own: damage comes out as any kind at all.
        raise Refusal("the workbook is damaged or cut short. Save it again, or as CSV.") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    if sum(sizes.values()) > UNPACKED_LIMIT:
        raise Refusal("it unpacks to more than 50 MB. Split it, and import each part.")
    if not any(name.startswith("xl/") for name in sizes):
        told = (sentence for name, sentence in _OTHER_ARCHIVES.items() if name in sizes)
        raise Refusal(next(told, "it is an archive. Unpack it, and import the files inside."))


def _read_sheets(data: bytes, reading: Reading, stem: str) -> None:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    read_any = False
    for sheet in book.worksheets:
        several = len(book.worksheets) > 1
        place = f"“{sheet.title}” row" if several else "row"
        title = sheet.title if several else f"{sheet.title} {stem}"
        if tables.read_table(_rows(sheet), reading, place, title, merged=_merged(sheet)):
            read_any = True
        elif next(_rows(sheet), None):
            reading.remarks.append(f"The sheet “{sheet.title}” is passed over: it has no Name column.")
    if not read_any:
        raise Refusal(tables.NO_HEADER)


def _rows(sheet: Any) -> Iterator[tables.Cells]:
    sheet.reset_dimensions()  # Some programs record the wrong size.
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_ROWS:
            raise Refusal("the workbook is damaged: it has more rows than a sheet can.")
        if values.count(None) < len(values):
            yield number, [_as_shown(value) for value in values]


def _merged(sheet: Any) -> tables.Merged:
    """openpyxl gives these only by building every cell in them, and one range may hold millions."""
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:
        ranges = _MERGED.findall(source.read())
    return {(int(top), column_index_from_string(left.decode()) - 1): int(last) for left, top, last in ranges}


def _as_shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")
