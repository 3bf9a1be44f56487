"""The chores that make built files, try them and measure them."""

import argparse
import sys

from chores import ChoreError, freeze, start_times
from chores.smoke import try_out

_SLOWEST_INSTALLED_START = 1.1


def build(arguments: list[str]) -> int:
    """Make the one file in dist/. With --windows, make the .exe under Wine and give it the smoke run."""
    system = _system("build", arguments)
    built = freeze.make(system)
    if system != sys.platform:
        try_out(built, system)
    return 0


def smoke(arguments: list[str]) -> int:
    """Run, install, use and uninstall the file in dist/ as a new user would. Takes --windows."""
    system = _system("smoke", arguments)
    if not freeze.FILES[system].exists():
        raise ChoreError(f"There is no {freeze.FILES[system]}: build it first.")
    try_out(freeze.FILES[system], system)
    return 0 if system not in freeze.MOST_BYTES or _report_size(system) else 1


def bench_built() -> int:
    """Set the files in dist/ against their targets."""
    met = [_report_size(system) for system in freeze.MOST_BYTES if freeze.FILES[system].exists()]
    if sys.platform == "linux" and freeze.FILES["linux"].exists():
        seconds = start_times.measure(freeze.FILES["linux"])
        for name, median in seconds.items():
            print(f"{'start to a window, ' + name:48}{median * 1000:7.0f} ms")
        ratio = seconds["installed"] / seconds["source"]
        met.append(_report("installed start against source", ratio, _SLOWEST_INSTALLED_START, "x"))
    if not met:
        print("There is no built file in dist/ to measure; `dev.py build` makes one.")
    return 0 if all(met) else 1


def _report_size(system: str) -> bool:
    built = freeze.FILES[system]
    return _report(built.name, built.stat().st_size / 1e6, freeze.MOST_BYTES[system] / 1e6, "MB")


def _report(name: str, figure: float, most: float, unit: str) -> bool:
    print(f"{name:48}{figure:7.2f} {unit:2}  at most {most:g}: {'met' if figure <= most else 'MISSED'}")
    return figure <= most


def _system(chore: str, arguments: list[str]) -> str:
    parser = argparse.ArgumentParser(prog=f"dev.py {chore}")
    parser.add_argument("--windows", action="store_true", help="the Windows file; on Linux, under Wine")
    return "win32" if parser.parse_args(arguments).windows else sys.platform
