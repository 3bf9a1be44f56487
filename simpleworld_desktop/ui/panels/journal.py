from simpleworld_desktop.ui.live import Panel


class JournalPanel(Panel):
    pass
