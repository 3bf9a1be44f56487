from simpleworld_desktop.ui.live import Panel


class DangersPanel(Panel):
    pass
