import json

from tests.command import json_lines, run

APP = "com.example.torch"
HOSTILE = "Why does it need access to my location? \x1b[2J [bold]<b>"
RECORDS = [
    {
        "userName": "Reviewer Name",
        "content": text,
        "score": day + 1,
        "at": f"2024-03-0{day} 09:30:00",
        "appVersion": f"1.{day}",
    }
    for day, text in enumerate([HOSTILE, "Bright light", "Great privacy, I love it"], 1)
]


def test_add_show_and_remove(tmp_path, home):
    good, missing = tmp_path / "reviews.json", tmp_path / "missing.csv"
    good.write_text(json.dumps(RECORDS))
    done = run("reviews", "add", APP, good, missing, good, "--json")
    first, failed, again = json_lines(done)
    assert (done.returncode, first["added"], first["about_privacy"]) == (1, 3, 2)
    assert first["columns"] == {
        "text": "content",
        "rating": "score",
        "date": "at",
        "version": "appVersion",
    }
    assert "not a file" in failed["error"]
    assert (again["added"], again["known"]) == (0, 3)
    stored = b"".join(path.read_bytes() for path in home.iterdir())
    assert b"Reviewer Name" not in stored
    assert b"Bright light" not in stored

    concern, praise = json_lines(run("reviews", "show", APP, "--json"))
    assert (concern["theme"], concern["count"], praise["praise"]) == ("Unneeded access", 1, True)
    (issue,) = concern["issues"]
    assert (issue["issue"], issue["types"]) == ("Unneeded location access", ["location"])
    assert issue["quotes"][0]["text"] == HOSTILE
    assert [point["count"] for point in concern["trend"]] == [1, 0, 0]

    shown = run("reviews", "show", APP, "--out", tmp_path / "page").stdout
    assert "1 raised privacy concerns and 1 gave praise" in shown
    assert "[bold]<b>" in shown
    assert "\x1b" not in shown
    assert (tmp_path / "page/reviews.html").is_file()

    narrowed = run("reviews", "show", APP, "--since", "2024-03-02", "--version", "1.3", "--json")
    assert [theme["praise"] for theme in json_lines(narrowed)] == [True]

    assert run("reviews", "remove", APP).returncode == 0
    gone = run("reviews", "show", APP)
    assert (gone.returncode, gone.stdout) == (1, "")
    assert "companion reviews add" in gone.stderr
