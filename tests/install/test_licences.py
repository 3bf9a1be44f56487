from simpleworld_desktop.install.licences import notices


def test_every_library_of_the_app_has_its_licence_and_no_test_tool_does():
    found = {notice.name.lower(): notice for notice in notices()}
    assert {"simple world desktop", "python", "peewee", "openpyxl", "mdurl"} <= found.keys()
    assert "pytest" not in found
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in found["qt and pyside6"].text
    for notice in found.values():
        assert "copyright" in notice.text.lower(), notice.name
        assert 0 < len(notice.licence) < 40, notice.name
