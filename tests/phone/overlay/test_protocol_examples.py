"""The same examples are read by android_overlay's ProtocolExamplesTest, so both ends agree."""

import io
import json
import struct
from pathlib import Path
from typing import get_args

import pytest

from companion.phone.overlay import protocol

EXAMPLES = Path(__file__).parents[2] / "protocol_examples"
SIDES = {
    "from_phone": (protocol.FROM_PHONE, protocol.FromPhone),
    "from_desktop": (protocol.FROM_DESKTOP, protocol.FromDesktop),
}


def examples(pattern):
    return [pytest.param(path, id=path.stem) for path in sorted(EXAMPLES.glob(pattern))]


def read(path, decoder):
    body = path.read_bytes()
    stream = io.BytesIO(struct.pack(">II", len(body), 0) + body)
    return protocol.read_message(stream.read, decoder)[0]


def written(message):
    return json.loads(protocol.encode(message)[8:])


@pytest.mark.parametrize("side", SIDES)
def test_every_message_has_an_example(side):
    decoder, messages = SIDES[side]
    found = {type(read(path, decoder)) for path in (EXAMPLES / side).iterdir()}
    assert found == set(get_args(messages))


@pytest.mark.parametrize("path", examples("from_phone/*.json"))
def test_the_desktop_keeps_every_field_that_the_phone_writes(path):
    example = json.loads(path.read_bytes())
    for node in example.get("nodes", ()):
        if node["parent"] == -1:
            del node["parent"]  # the desktop leaves a node's defaults out
    assert example.items() <= written(read(path, protocol.FROM_PHONE)).items()


@pytest.mark.parametrize("path", examples("from_desktop/*.json"))
def test_the_desktop_writes_what_the_phone_reads(path):
    message = read(path, protocol.FROM_DESKTOP)
    if path.stem == "settings_defaults":
        assert message == protocol.Settings(1, paused=False, ignored=(), draws=True)
    elif path.stem == "overlay_defaults":
        assert (message.overlay.marks, message.overlay.has_policy) == ((), False)
    else:
        assert written(message) == json.loads(path.read_bytes())


@pytest.mark.parametrize("path", examples("malformed/*.txt"))
def test_malformed_messages_are_refused(path):
    with pytest.raises(protocol.ProtocolError):
        read(path, protocol.FROM_DESKTOP)


def test_framing():
    frame = bytes.fromhex((EXAMPLES / "frame.hex").read_text())
    assert protocol.encode(protocol.Pong(), b"\xff\xd8\xff") == frame
