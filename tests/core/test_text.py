import pytest

from companion.core.errors import CompanionError
from companion.core.text import checked_package, decode, printable, spreadsheet_cell


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_decodes_as_editors_save_it(encoding):
    assert decode("We don’t collect your café’s name".encode(encoding)).endswith("café’s name")


def test_terminal_escapes_are_disarmed():
    assert printable("a\x1b[2J\x9bb\u202ec\n") == "a\ufffd[2J\ufffdb\ufffdc\n"


def test_formulas_stay_text():
    assert [spreadsheet_cell(cell) for cell in ("=1+1", "\t@x", "a=b")] == ["'=1+1", "'\t@x", "a=b"]


@pytest.mark.parametrize("name", ["shop", "a.b; reboot", "a.b\n", "../a.b", "-a.b", ""])
def test_only_package_names_pass(name):
    with pytest.raises(CompanionError, match="package name"):
        checked_package(name)
