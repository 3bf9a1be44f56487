"""Where the built file starts."""

import os
import sys

from simpleworld_desktop.cli import main

if sys.platform != "darwin":
    # Plugins made for the system's Qt would not fit ours.
    os.environ.pop("QT_PLUGIN_PATH", None)

if sys.platform == "win32":
    from simpleworld_desktop.install.windows.console import run_with_output

    sys.exit(run_with_output(main))
else:
    sys.exit(main())
