from simpleworld_desktop.ui.live import Panel


class ClocksPanel(Panel):
    pass
