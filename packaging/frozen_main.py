"""Where the built file starts."""

import sys

from simpleworld_desktop.cli import main

if sys.platform == "win32":
    from simpleworld_desktop.install.windows.console import run_with_output

    sys.exit(run_with_output(main))
else:
    sys.exit(main())
