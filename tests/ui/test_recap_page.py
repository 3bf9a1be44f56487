import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from simpleworld_desktop.campaign import journal, sessions
from simpleworld_desktop.ui import dialogs, exporting
from tests.exports.markers import fill_with_secrets, leaks
from tests.exports.pdf.reading import text_of
from tests.playing import play


@pytest.fixture
def suggested(monkeypatch):
    """The save dialog, answered with the name that it suggests."""
    names = []
    monkeypatch.setattr(dialogs, "ask_save", lambda *asked: names.append(asked[-1]) or asked[-1])
    return names


@pytest.fixture
def mc(start, campaign):
    play(campaign, "/pc Ivy", "/npc Tum", "/session start", "* Old news.", "/session end", "/session start")
    play(campaign, "It <b>rains</b>.", "Tum lies.")
    driver = start(campaign)
    driver.press("Ctrl+R")
    return driver


def preview(mc):
    return mc.page.preview.toPlainText()


def copy_as(mc, kind):
    mc.click("Copy as ▾")
    mc.choose(kind)


def click_line(mc, row):
    lines = mc.page.lines
    mc.click(lines.viewport(), at=lines.row_rect(row).center())


def test_a_click_or_a_key_stars_a_line_and_the_preview_follows(mc):
    assert "rains" not in preview(mc)
    click_line(mc, 0)
    assert "It <b>rains</b>." in preview(mc)
    mc.page.lines.setFocus()
    mc.press("Down", "Space")
    assert "still secret: Tum." in mc.page.warning.text()
    mc.press("Space")
    assert "Tum" not in preview(mc)
    assert not mc.page.warning.isVisible()


def test_title_and_ending_go_to_the_session_that_is_showing(mc):
    mc.type("Second", "The session's title")
    mc.click("Session:")
    mc.choose("Session 1")
    mc.type("At the well.", "Where we left off")
    mc.press("Tab")
    assert [(s.title, s.left_off) for s in sessions.sessions(mc.campaign)] == [
        ("", "At the well."),
        ("Second", ""),
    ]
    assert "Old news." in preview(mc)


def test_edits_are_kept_until_the_mc_drops_them(mc, start):
    mc.click("Edit the draft")
    assert sessions.recap_draft(mc.campaign, 2) == ""
    mc.press("Ctrl+End")
    mc.type("\nBring snacks.")
    mc.enter("* Too late.")
    path = mc.campaign.path
    mc.quit()
    mc = start(path)
    mc.press("Ctrl+R")
    assert ("Bring snacks." in preview(mc), "Too late." in preview(mc)) == (True, False)
    mc.click("Drop my edits")
    assert ("Bring snacks." in preview(mc), "Too late." in preview(mc)) == (False, True)
    mc.menu("undo")
    assert "Bring snacks." in preview(mc)


def test_a_draft_can_be_wiped_and_written_afresh(mc):
    mc.click("Edit the draft")
    mc.press("x", "Ctrl+S", "Ctrl+A", "Delete", "Ctrl+S")
    mc.type("Mine.")
    copy_as(mc, "Plain text")
    assert QApplication.clipboard().text() == "Mine.\n"


def test_discord_is_copied_a_message_at_a_time(mc):
    mc.desk.do(journal.add_note, "word " * 500, starred=True)
    mc.click("Copy for Discord")
    copied = [QApplication.clipboard().text()]
    mc.click("Copy message 2 of 2")
    copied.append(QApplication.clipboard().text())
    assert "".join(copied).count("word") == 500
    assert max(map(len, copied)) <= 2000
    assert "Copy for Discord" in mc.texts()


def test_mail_gets_rich_text(mc):
    copy_as(mc, "Rich text")
    data = QApplication.clipboard().mimeData()
    assert "<strong>Ivy</strong>" in data.html()
    assert "• Ivy" in data.text()


def test_nothing_copied_saved_or_suggested_holds_a_secret(start, campaign, suggested):
    fill_with_secrets(campaign)
    mc = start(campaign)
    mc.press("Ctrl+R")
    outputs = []
    for session in ("Session 2", "All sessions"):
        mc.click("Session:")
        mc.choose(session)
        outputs.append(mc.page.preview.toHtml())
        mc.click("Copy for Discord")
        outputs.append(QApplication.clipboard().text())
        for kind in ("Markdown", "Plain text", "Rich text"):
            copy_as(mc, kind)
            data = QApplication.clipboard().mimeData()
            outputs.append(data.text() + data.html())
        for kind in ("Markdown", "Web page", "PDF", "Plain text"):
            mc.click("Save ▾")
            mc.choose(kind)
            content = suggested[-1].read_bytes()
            outputs.append(suggested[-1].name + (text_of(content) if kind == "PDF" else content.decode()))
    assert all("Ivy pays the toll." in each for each in outputs)
    assert leaks(mc.campaign, "".join(outputs)) == []
    assert [path.name for path in suggested[::4]] == ["Test - Session 2.md", "Test - Chronicle.md"]


def test_the_mcs_copy_is_plainly_named(mc, suggested):
    mc.menu("mc_copy")
    assert suggested[0].name == "Test - MC only, with secrets.md"
    assert "Tum lies." in suggested[0].read_text(encoding="utf-8")


def test_a_failure_says_why(mc, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_save", lambda *_: mc.campaign.path)
    mc.menu("mc_copy")
    assert "is the campaign itself" in mc.said


def test_a_long_export_shows_progress_and_can_be_cancelled(mc, suggested, monkeypatch):
    monkeypatch.setattr(exporting, "PATIENCE", 0)
    target = mc.campaign.path.with_name("Test - MC only, with secrets.md")
    target.write_bytes(b"old")
    shown = []

    def cancel():
        dialog = mc.window.findChild(QProgressDialog)
        shown.append(dialog.labelText())
        mc.click(dialog.findChild(QPushButton))

    QTimer.singleShot(0, cancel)
    mc.menu("mc_copy")
    assert (shown, target.read_bytes()) == (["Reading sessions…"], b"old")
    assert mc.said.startswith("Cancelled")
    assert QApplication.activeModalWidget() is None
