"""The built file installing and removing itself. Imports are late: every start passes through here."""


def install() -> str:
    """Install or upgrade for this user, and say what was done."""
    from simpleworld_desktop.install import installer

    return installer.install(installer.running_bundle(), installer.this_desktop())


def uninstall() -> str:
    """Remove what `install` made, and say what was done."""
    from simpleworld_desktop.install import installer

    return installer.uninstall(installer.running_bundle(), installer.this_desktop())
