"""How the built file looks in Explorer and Finder, drawn from our one SVG."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from simpleworld_desktop.paths import resource


def for_this_system(work: Path) -> str | None:
    if sys.platform == "linux":
        return None
    path = work / ("simpleworld.icns" if sys.platform == "darwin" else "simpleworld.ico")
    path.write_bytes(icns() if sys.platform == "darwin" else ico())
    return str(path)


def ico() -> bytes:
    images = {size: _png(size) for size in (16, 24, 32, 48, 64, 256)}
    index = struct.pack("<3H", 0, 1, len(images))
    offset = len(index) + 16 * len(images)
    for size, image in images.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images.values())


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in sizes.items()))


def version_resource(version: str) -> object:
    """Windows names a program by this, in Open With and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")[:3]), 0)
    names = {"FileDescription": "Simple World", "ProductName": "Simple World", "ProductVersion": version}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in names.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icons", "simpleworld.svg"))).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
