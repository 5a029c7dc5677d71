import errno
import os

import pytest

from companion.files.output import free_name, private_folder, whole_file, write_whole


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
def test_only_the_owner_can_read_it_even_where_it_replaces_a_public_file(tmp_path):
    folder = private_folder(tmp_path / "out")
    (file := folder / "page.html").write_text("old")
    file.chmod(0o644)
    write_whole(file, "néw")
    assert file.read_bytes() == "néw".encode()
    assert (folder.stat().st_mode | file.stat().st_mode) & 0o077 == 0


def test_a_full_disk_leaves_every_file_as_it_was_and_names_the_output(tmp_path):
    before = {tmp_path / "x.gz": "the old export", tmp_path / "x.gz.part": "the user's own"}
    for path, text in before.items():
        path.write_text(text)
    with pytest.raises(OSError, match=r"x\.gz'"), whole_file(tmp_path / "x.gz") as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert {path: path.read_text() for path in tmp_path.iterdir()} == before


def test_a_free_name_passes_over_what_exists(tmp_path):
    assert free_name(tmp_path / "x.png").name == "x.png"
    (tmp_path / "x.png").touch()
    (tmp_path / "x-2.png").mkdir()
    assert free_name(tmp_path / "x.png").name == "x-3.png"
