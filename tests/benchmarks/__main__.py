"""The benchmark: `dev.py bench [start] [actions] [idle] [recap]`. It needs Linux and a screen."""

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import simpleworld_desktop
from simpleworld_desktop.campaign import sessions
from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.exports import formats, recap
from tests.benchmarks.campaigns import generate
from tests.benchmarks.processes import cpu_seconds, memory_mib, started

FRAME_MS = 16


def report(what, figure, target, met):
    print(f"| {what} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def report_ratio(what, value, against, unit, most):
    figure = f"{value:.3g} {unit} against {against:.3g}: {value / against:.2f}×"
    report(what, figure, f"{most}×", value <= most * against)


def start(usual, tenfold):
    times = {target: [] for target in ("floor", usual, tenfold)}
    for _ in range(1 + 30):
        for target, taken in times.items():
            with started(target) as (_, milliseconds):
                taken.append(milliseconds)
    floor, small, large = (
        statistics.median(taken[1:]) for taken in times.values()
    )  # The first warms caches.
    report_ratio("Start, usual, against the floor", small, floor, "ms", 1.5)
    report_ratio("Start, tenfold, against the usual", large, small, "ms", 1.15)


def _act(campaign, long_run):
    copy = shutil.copy(campaign, campaign.with_stem(f"{campaign.stem} in use"))
    command = [sys.executable, "-m", "tests.benchmarks.acting", copy, str(long_run)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def actions(usual, tenfold):
    small, large = _act(usual, 0), _act(tenfold, 5000)
    for name in small["times"]:
        every_frame = name.endswith("frame")
        worst = [statistics.quantiles(each["times"][name], n=20)[-1] for each in (small, large)]
        figure = "95%: {:.1f} ms usual, {:.1f} tenfold".format(*worst)
        if every_frame:
            worst = [max(large["times"][name])]
            figure += f"; slowest of {len(large['times'][name])}: {worst[0]:.1f}"
        report(
            name.capitalize(),
            figure,
            f"{'all' if every_frame else '95%'} in {FRAME_MS} ms",
            max(worst) <= FRAME_MS,
        )
    with started("floor") as (floor, _):
        time.sleep(1)
        report_ratio(
            "Peak memory, tenfold, after all of that", large["peak"], memory_mib(floor, "VmHWM"), "MiB", 1.6
        )
    before, after = large["memory"]
    report(
        "Memory over 5,000 more actions",
        f"{before:.1f} to {after:.1f} MiB",
        "flat (2%)",
        after <= 1.02 * before,
    )


def idle(usual, tenfold):
    with started(tenfold) as (process, _):
        time.sleep(15)
        before = cpu_seconds(process)
        time.sleep(60)
        share = 100 * (cpu_seconds(process) - before) / 60
    report("Idle for a minute, tenfold", f"{share:.3f}% of a core", "0.1%", share < 0.1)


def recaps(usual, tenfold):
    times = {usual: [], tenfold: []}
    for _ in range(30):
        for path, taken in times.items():
            with open_campaign(path) as campaign:  # Afresh, so that nothing is cached.
                number = sessions.played(campaign) - 1  # The window has the list of sessions from the start.
                begun = time.perf_counter()
                told = recap.stories(campaign, number)
                formats.rendered(recap.recap(told[0]), "md", None)
                written = time.perf_counter()
                recap.warning(campaign, told)
                taken.append([1000 * (end - begun) for end in (written, time.perf_counter())])
    for stage, what in enumerate(("A session's recap", "The same with its first check for secret names")):
        small, large = (statistics.median(each[stage] for each in taken) for taken in times.values())
        report_ratio(f"{what}, tenfold, against the usual", large, small, "ms", 1.2)


def main(wanted):
    parts = {"start": start, "actions": actions, "idle": idle, "recap": recaps}
    compileall.compile_dir(Path(simpleworld_desktop.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIMPLEWORLD_HOME"] = folder
        print("Generating the campaigns…", file=sys.stderr)
        campaigns = [
            generate(Path(folder, f"{name}.simpleworld"), n) for name, n in (("usual", 1), ("tenfold", 10))
        ]
        print("| What | Figure | Target | |\n|---|---|---|---|")
        for name in wanted or parts:
            parts[name](*campaigns)


main(sys.argv[1:])
