from simpleworld_desktop.ui.live import Panel


class MovesPanel(Panel):
    pass
