"""Starting a window in another process, and reading its costs from Linux's /proc."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path


def memory_mib(process, kind):
    lines = Path(f"/proc/{process}/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def cpu_seconds(process):
    tasks = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(task.read_text(encoding="utf-8").split()[0]) for task in tasks) / 1e9


@contextmanager
def started(target):
    """Gives the process's id, and the milliseconds until its window took a key."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "tests.benchmarks.starting", str(target)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"ready"
            yield process.pid, 1000 * (time.perf_counter() - start)
        finally:
            process.kill()
