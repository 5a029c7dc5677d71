import pytest

from companion.detect.detector import Detector
from companion.detect.pixels.clues import PixelReader
from tests.detect.drawing import Keywords


@pytest.fixture(scope="session")
def reader():
    return PixelReader()


@pytest.fixture
def keywords():
    return Keywords()


@pytest.fixture
def detect(reader, keywords):
    return Detector(typer=keywords, pixels=reader).detect
