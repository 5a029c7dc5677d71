import random
import subprocess
import sys

import pytest

from companion.jobs.policies.reader_id import digest_reader

WEIGHTS = random.Random(0).randbytes(2_000_000)
FILES = {
    "policy/claims/model.py": b'load("onnx/reader.onnx", "onnx/reader.json")\nanswers = run()\n',
    "policy/ask/model.py": b'load("onnx/answers.onnx")\n',
    "policy/claims/data/words.yaml": b"- email\n",
    "policy/fetch/web.py": b"get()\n",
    "core/language.py": b"detect()\n",
    "core/text.py": b"decode()\n",
    "files/formats.py": b"guess()\n",
    "onnx/reader.onnx": WEIGHTS,
    "onnx/reader.json": b'{"threshold": 0.5}\n',
    "onnx/icons.onnx": b"other weights",
}


def digest(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return digest_reader(folder / "policy", folder / "onnx")


@pytest.mark.parametrize(
    ("name", "data", "is_another_reader"),
    [
        ("policy/claims/data/words.yaml", b"- phone\n", True),
        ("core/language.py", b"rank()\n", True),
        ("core/text.py", b"encode()\n", True),
        ("core/errors.py", b"", False),
        ("policy/views/cards.py", b"", True),
        ("onnx/reader.json", b'{"threshold": 0.6}\n', True),
        ("onnx/reader.onnx", WEIGHTS[:1_234_567] + bytes(384) + WEIGHTS[1_234_951:], True),
        ("policy/claims/data/words.yaml", b"- email\r\n", False),
        ("onnx/reader.json", b'{"threshold": 0.5}\r\n', False),
        ("policy/claims/__pycache__/model.pyc", b"compiled", False),
        ("policy/claims/.DS_Store", b"icons", False),
        ("policy/fetch/web.py", b"post()\n", False),
        ("onnx/icons.onnx", b"new weights", False),
        ("onnx/answers.onnx", b"new weights", False),
        ("onnx/answers.json", b"{}", False),
        ("onnx/reader.md", b"its card", False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_makes_another_reader(tmp_path, name, data, is_another_reader):
    before, after = digest(tmp_path / "a", FILES), digest(tmp_path / "b", FILES | {name: data})
    assert (before != after) == is_another_reader


def test_it_imports_no_part_of_the_reader():
    program = """
import sys
from companion.jobs.policies import current
current.reader_id()
sys.exit(bool({"companion.policy", "numpy", "spacy"} & set(sys.modules)))"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
