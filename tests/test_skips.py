import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest

def test_listed(): pytest.skip("needs a GPU")
def test_listed_for_another_reason(): pytest.skip("adb is not installed")
@pytest.mark.skipif(True, reason="needs a GPU")
def test_unlisted(): pass
@pytest.mark.xfail
def test_expected_to_fail(): assert False
"""
ALLOWED = """
"test_some.py::test_listed" = "needs a GPU"
"test_some.py::test_listed_for_another_reason" = "needs a GPU"
"""


@pytest.mark.parametrize(
    ("ci", "status", "summary"),
    [("true", 1, "1 failed, 1 skipped, 1 xfailed, 2 errors"), ("", 0, "4 skipped, 1 xfailed")],
)
def test_only_listed_skips_pass_in_ci(tmp_path, ci, status, summary):
    (tmp_path / ".ci").mkdir()
    (tmp_path / ".ci/allowed-skips.toml").write_text(ALLOWED)
    (tmp_path / "pytest.ini").touch()
    (tmp_path / "test_some.py").write_text(TESTS)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('absent')")
    root = str(Path(__file__).parents[1])
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.skips", "--continue-on-collection-errors"],
        cwd=tmp_path,
        env=os.environ | {"CI": ci, "PYTHONPATH": root, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert summary in done.stdout
    assert done.returncode == status
