"""A Windows Python under Wine, kept in build/wine, for building and testing without Windows."""

import contextlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from chores import LOCK, ROOT, ChoreError, debian, environment, run, say
from chores.xvfb import virtual_screen

_HOME = ROOT / "build" / "wine"
PYTHON = _HOME / "python" / "python.exe"
_STAND_INS = _HOME / "stand-ins"
_RECEIPT = _HOME / "requirements.lock"
_BINUTILS = "x86_64-w64-mingw32-"
_PACKAGES = ["wine", "wine64", "binutils-mingw-w64-x86-64", *debian.SCREEN]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextlib.contextmanager
def windows(prefix: Path = _HOME / "prefix", user: str = "mc") -> Iterator[dict[str, str]]:
    """Yield the environment of a Windows 10 with a screen and no Python. A new prefix is a new machine."""
    _prepare()
    with virtual_screen() as display:
        variables = {name: os.environ[name] for name in ("PATH", "CI") if name in os.environ} | {
            "HOME": str(prefix),  # Wine links Documents and the like into it.
            "USER": user,
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, and no entries in the Linux user's own menu.
            "WINEDLLOVERRIDES": "mscms=n;mscoree,mshtml,winemenubuilder.exe=d",
        }
        system = prefix / "drive_c" / "windows" / "system32"
        prefix.mkdir(exist_ok=True)
        # Started here and kept, or Wine's services would hold the pipes of the first program open.
        run("wineserver", "--persistent", env=variables, failure=f"Wine is already running in {prefix}.")
        try:
            run("wine", "wineboot", env=variables, failure="Wine could not start.")
            if not (system / "icuuc.dll").exists():
                run("wine", "winecfg", "-v", "win10", env=variables, failure="Wine could not be set up.")
                shutil.copytree(_STAND_INS, system, dirs_exist_ok=True)
            yield variables
        finally:
            # Each prefix has a server of its own, so this ends only what was started here.
            for option in ("--kill", "--wait"):
                subprocess.call(["wineserver", option], env=variables)


def python(*arguments: str | Path) -> int:
    with windows() as variables:
        path = ";".join(windows_path(folder) for folder in (PYTHON.parent, PYTHON.parent / "Library" / "bin"))
        # Wine gives Python no usable handle for a plain file, so output goes through a pipe.
        with subprocess.Popen(
            ["wine", PYTHON, *arguments],
            cwd=ROOT,
            env=variables
            | {"WINEPATH": path, "PYTHONUNBUFFERED": "1", "WINEQT_QPA_FONTDIR": windows_path(_fonts())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            relay = subprocess.Popen(["cat"], stdin=process.stdout)
    relay.wait()
    return process.returncode


def _fonts() -> Path:
    """On Windows, Qt's offscreen platform knows only the fonts in a folder named to it."""
    folder = _HOME / "fonts"
    folder.mkdir(exist_ok=True)
    for pattern in ("Inter-*", "NotoSerif-*", "DejaVuS*", "NotoColorEmoji*", "wqy-microhei*"):
        for font in Path("/usr/share/fonts").rglob(pattern):
            if not (folder / font.name).exists():
                shutil.copy(font, folder)
    return folder


def _prepare() -> None:
    debian.provide(_PACKAGES, otherwise="Wine cannot run without them.")
    for tool, source in (("wine", "Debian's wine"), ("micromamba", "https://mamba.readthedocs.io")):
        if not shutil.which(tool):
            raise ChoreError(f"Working under Wine needs {tool}, from {source}.")
    if _RECEIPT.exists() and _RECEIPT.read_bytes() == LOCK.read_bytes():
        return
    say(f"Setting up a Windows Python in {_HOME}.")
    shutil.rmtree(_HOME, ignore_errors=True)
    _STAND_INS.mkdir(parents=True)
    _install_python()
    _make_stand_ins()
    shutil.copy(LOCK, _RECEIPT)


def _install_python() -> None:
    # Python 3.12 calls a function that Wine 8 lacks.
    run(
        *(
            "micromamba",
            "create",
            "--quiet",
            "--yes",
            "--root-prefix",
            _HOME / "mamba",
            "--prefix",
            PYTHON.parent,
        ),
        *("--override-channels", "--channel", "conda-forge", "--platform", "win-64", "python=3.11", "icu"),
        failure="micromamba could not fetch Python for Windows.",
    )
    shutil.rmtree(PYTHON.parent / "lib")  # It would hide Lib, since Windows ignores case.
    # pip judges markers by the system that it runs on, so they are settled here.
    pins = [
        line.partition(" ;") for line in LOCK.read_text(encoding="utf-8").splitlines() if line[:1].isalpha()
    ]
    packages = PYTHON.parent / "Lib" / "site-packages"
    run(
        *(environment.ensure(), "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"),
        *("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:", "--target", packages),
        *(pin for pin, _, marker in pins if "darwin" not in marker),
        failure="pip could not fetch the libraries for Windows.",
    )
    (packages / "simpleworld.pth").write_text(windows_path(ROOT), encoding="utf-8")


def _make_stand_ins() -> None:
    """Qt wants two system libraries that Wine 8 lacks. These are for Wine only, and are never shipped."""
    qt = PYTHON.parent / "Lib" / "site-packages" / "PySide6"
    for library in (PYTHON.parent / "Library" / "bin").glob("icu[ud][ct][0-9]*.dll"):
        shutil.copy(library, _STAND_INS)
    icu = next(_STAND_INS.glob("icuuc*.dll")).stem
    wanted = _imports(qt / "Qt6Core.dll", "icuuc.dll")
    _link("icuuc.dll", {name: f"{icu}.{name}_{icu.removeprefix('icuuc')}" for name in wanted})
    wanted = _imports(qt / "plugins" / "platforms" / "qwindows.dll", "mscms.dll")
    _link("mscms.dll", dict.fromkeys(wanted, "nothing"))


def _imports(binary: Path, library: str) -> list[str]:
    tables = subprocess.check_output([f"{_BINUTILS}objdump", "-p", binary], text=True)
    table = tables.partition(f"DLL Name: {library}")[2].partition("\n\n")[0]
    return re.findall(r"^\s+[0-9a-f]+\s.*?\s([A-Za-z_]\w+)$", table, re.MULTILINE)


def _link(library: str, exports: dict[str, str]) -> None:
    failure = f"The stand-in for {library} could not be made."
    (_HOME / "stub.s").write_text(".globl nothing\nnothing: xor %eax, %eax\nret\n")
    (_HOME / "stub.def").write_text("EXPORTS\n" + "".join(f"{name} = {to}\n" for name, to in exports.items()))
    run(f"{_BINUTILS}as", "stub.s", "-o", "stub.o", cwd=_HOME, failure=failure)
    run(
        *(f"{_BINUTILS}ld", "--shared", "--entry=0", "stub.o", "stub.def", "-o", _STAND_INS / library),
        cwd=_HOME,
        failure=failure,
    )
