"""Every panel and page. Each is imported only when it is first shown, which keeps the start quick."""

import importlib
from typing import Any

# Key: title, and module.Class within panels/.
PANELS = {
    "party": ("Party", "party.PartyPanel"),
    "moves": ("MC moves", "moves.MovesPanel"),
    "dangers": ("Dangers", "dangers.DangersPanel"),
    "clocks": ("Harm clocks", "clocks.ClocksPanel"),
    "journal": ("Journal", "journal.JournalPanel"),
    "loose_ends": ("Loose ends", "loose_ends.LooseEndsPanel"),
    "cast": ("Cast", "cast.CastPanel"),
}

# Key: module.Class within pages/.
PAGES = {
    "welcome": "welcome.WelcomePage",
    "game": "game.GamePage",
    "party": "party.MakePartyPage",
    "sheet": "sheet.SheetPage",
    "advance": "advance.AdvancePage",
    "start_session": "session_start.StartSessionPage",
    "end_session": "session_end.EndSessionPage",
    "recap": "recap.RecapPage",
    "print": "paper_kit.PaperKitPage",
    "import": "importing.ImportPage",
    "backups": "backups.BackupsPage",
    "rules": "rules_at_hand.RulesPage",
    "keys": "keys.KeysPage",
    "about": "about.AboutPage",
}


def load(name: str) -> Any:
    """A class or a function of ui/, given as module.name."""
    module, _, attribute = name.rpartition(".")
    return getattr(importlib.import_module(f"{__package__}.{module}"), attribute)
