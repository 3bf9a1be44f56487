"""The three ways to get the app with Python, each tried on the last commit as a new user would."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from chores import LOCK, ROOT, ChoreError, environment, run, say


def installs(arguments: list[str]) -> int:
    """Try the last commit by a first start of main.py, by a wheel, and by pip install git+file."""
    with tempfile.TemporaryDirectory(prefix="simpleworld-installs-") as name:
        scratch = Path(name)
        clone, venv = scratch / "a clone", scratch / "venv"
        run("git", "clone", "--quiet", ROOT, clone, failure="The checkout could not be cloned.")
        run(sys.executable, "-m", "venv", venv, failure="Python could not make an environment.")
        python = venv / environment.PYTHON.relative_to(environment.VENV)
        pip = (python, "-m", "pip", "--quiet", "--disable-pip-version-check")
        _use("the first start of main.py", scratch, python, clone / "main.py")

        run(
            *pip, "wheel", "--no-deps", "--wheel-dir", scratch, clone, failure="The wheel could not be built."
        )
        for way, source in (("a wheel", next(scratch.glob("*.whl"))), ("git", f"git+{ROOT.as_uri()}")):
            run(*pip, "install", "--constraint", LOCK, source, failure=f"pip could not install from {way}.")
            _use(f"pip install from {way}", scratch, python.with_name("simpleworld"))
            run(*pip, "uninstall", "--yes", "simpleworld-desktop", failure="pip could not uninstall.")
    return 0


def _use(way: str, scratch: Path, *program: Path) -> None:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    variables = os.environ | {"SIMPLEWORLD_HOME": str(folder)}
    commands = (
        ["new", "a.simpleworld", "--example"],
        ["log", "a.simpleworld"],
        ["show", "a.simpleworld", "--json"],
    )
    made, _, shown = results = [
        subprocess.run(
            [*program, *words], cwd=folder, env=variables, input=b"a note\n", capture_output=True, check=False
        )
        for words in commands
    ]
    for result in results:
        if result.returncode:
            raise ChoreError(f"FAILED  {way}: {result.stderr.decode(errors='replace')}")
    if len(made.stdout.splitlines()) > 1 or json.loads(shown.stdout)["journal"][-1]["text"] != "a note":
        raise ChoreError(f"FAILED  {way}: the note was not kept, or set-up wrote to standard output.")
    say(f"ok  {way}")
