from simpleworld_desktop.ui.live import Panel


class PartyPanel(Panel):
    pass
