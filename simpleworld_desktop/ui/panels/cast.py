from simpleworld_desktop.ui.live import Panel


class CastPanel(Panel):
    pass
