"""Installing and uninstalling the one-file build. Imports are late: every start passes through here."""


def install() -> str:
    """Install or upgrade for this user, and say what was done."""
    from simpleworld_desktop.install import bundle, desktop, installer

    return installer.install(bundle.require(), desktop.here())


def uninstall() -> str:
    """Remove what `install` made, and say what was done."""
    from simpleworld_desktop.install import bundle, desktop, installer

    bundle.require()
    return installer.uninstall(desktop.here())
