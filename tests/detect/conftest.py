import pytest

from companion.detect.detector import Detector
from companion.detect.pixels.clues import PixelReader
from companion.detect.text.typer import TextTyper
from tests.detect.drawing import Keywords


@pytest.fixture(scope="session")
def reader():
    return PixelReader()


@pytest.fixture(scope="session")
def shared_typer():
    return TextTyper()


@pytest.fixture
def detect_by_models(reader, shared_typer):
    return Detector(typer=shared_typer, pixels=reader).detect


@pytest.fixture
def keywords():
    return Keywords()


@pytest.fixture
def detect(reader, keywords):
    return Detector(typer=keywords, pixels=reader).detect
