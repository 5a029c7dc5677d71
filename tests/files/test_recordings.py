import cv2
import numpy as np
import pytest

from companion.core.errors import CompanionError
from companion.files.recordings import settled_frames
from companion.simulator.frames import SAMPLE_APP

SIZE, RATE = (216, 468), 10
FORM, MAP, PAY = (
    cv2.resize(cv2.imread(str(SAMPLE_APP / f"{name}.png")), SIZE, interpolation=cv2.INTER_AREA)
    for name in ("01-sign-up", "02-map", "05-checkout")
)


def slide(old, new):
    return [np.hstack([old[:, x:], new[:, :x]]) for x in range(40, 200, 40)]


def record(path, frames):
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), RATE, SIZE)
    for frame in frames:
        video.write(frame)
    video.release()
    return path


def which(still):
    differences = [cv2.absdiff(still.pixels[..., ::-1].copy(), s).mean() for s in (FORM, MAP, PAY)]
    return int(np.argmin(differences)) if min(differences) < 4 else None


def test_each_screen_once_and_no_frame_between_them(tmp_path):
    cursor = FORM.copy()
    cursor[170:182, 30] = 0
    frames = [
        *[np.zeros_like(FORM)] * 5,
        *[FORM, FORM, cursor, cursor] * 2,
        *slide(FORM, MAP),
        *[MAP] * 5,
        *slide(MAP, FORM),
        *[FORM] * 5,
        *slide(FORM, PAY),
        PAY,
    ]
    stills = list(settled_frames(record(tmp_path / "walk.mp4", frames)))
    assert [(which(still), round(still.seconds)) for still in stills] == [(0, 1), (1, 2), (2, 4)]


def test_a_screen_that_never_rests_is_still_taken(tmp_path):
    frames = [FORM.copy() for _ in range(40)]
    for number, frame in enumerate(frames):
        frame[400:] = number % 2 * 200
    stills = list(settled_frames(record(tmp_path / "video.mp4", [*frames, *[MAP] * 4])))
    assert [still.seconds < 4 for still in stills] == [True, False]


@pytest.mark.parametrize(("suffix", "cause"), [(".mp4", "no recording"), (".mkv", "breaks off")])
def test_half_a_recording_is_refused(tmp_path, suffix, cause):
    path = record(tmp_path / f"walk{suffix}", [FORM, MAP, PAY] * 10)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(CompanionError, match=cause):
        list(settled_frames(path))
