from simpleworld_desktop.ui.live import Panel


class LooseEndsPanel(Panel):
    pass
