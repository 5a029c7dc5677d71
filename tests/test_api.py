import re
import shutil
from pathlib import Path

from companion.simulator.frames import SAMPLE_APP


def test_the_documented_example_runs(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[1] / "docs/python.md").read_text(encoding="utf-8")
    shutil.copy(SAMPLE_APP / "01-sign-up.png", tmp_path / "sign-up.png")
    shutil.copy(SAMPLE_APP / "policy.html", tmp_path)
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    printed = capsys.readouterr().out
    assert "email text Box(" in printed
    assert "denial We do not collect audio" in printed
    assert "birthday silent" in printed
