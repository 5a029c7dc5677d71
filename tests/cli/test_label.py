import pytest

from tests.command import json_lines, run

TEXT = "We collect your email address"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("screen-text", {"types"}),
        ("clause", {"important", "risky", "sensitive", "topics", "plain"}),
        ("review", {"privacy", "score", "issues", "emotion"}),
    ],
)
def test_rows_keep_their_fields_and_a_bad_one_gets_its_own_line(kind, fields, tmp_path):
    rows = tmp_path / "rows.jsonl"
    rows.write_bytes(f'{{"id": 7, "text": "{TEXT}"}}\r\n\r\nnot json\r\n{{}}'.encode("utf-16"))
    done = run("label", kind, rows)
    good, broken, empty = json_lines(done)
    assert done.returncode == 1
    assert (good["id"], good["text"]) == (7, TEXT)
    assert fields <= set(good)
    assert (broken["line"], empty["line"]) == (3, 4)
    assert "No text" in empty["error"]
