import io
import socket
import struct
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.screen import MAX_NODES
from companion.phone.adb.device import PhoneLost
from companion.phone.overlay import protocol
from companion.phone.overlay.link import MAX_SIDE, OverlayLink

EXAMPLES = sorted((Path(__file__).parents[2] / "protocol_examples/from_phone").iterdir())
HELLO = protocol.encode(protocol.Hello(protocol.PROTOCOL_VERSION, 1, 30))
SPLINTERS = [b"-1", b"99999999999", b"1e999", b"null", b"[", b"}", b'"', b"\\ud800", b"\xff", b""]


@st.composite
def damaged_messages(draw):
    body = bytearray(draw(st.sampled_from(EXAMPLES)).read_bytes())
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(body)))
        body[at : at + draw(st.integers(0, 4))] = draw(st.sampled_from(SPLINTERS))
    return struct.pack(">II", len(body), 0) + body


@given(damaged_messages() | st.binary(max_size=40))
def test_any_bytes_give_a_usable_message_or_end_the_link(data):
    ours, theirs = socket.socketpair()
    with theirs:
        theirs.sendall(HELLO + data)
    with closing(OverlayLink(ours)) as link, suppress(PhoneLost):
        message, _ = link.receive()
        assert isinstance(message, protocol.FromPhone)
        nodes = getattr(message, "nodes", ())
        assert len(nodes) <= MAX_NODES
        for index, node in enumerate(nodes):
            assert node.parent < index
            assert max(map(abs, node.box)) <= MAX_SIDE


def test_an_oversized_message_is_refused_from_its_header():
    stream = io.BytesIO(struct.pack(">II", 2, protocol.MAX_BLOB_BYTES + 1) + b"{}")
    with pytest.raises(protocol.ProtocolError, match="past the limit"):
        protocol.read_message(stream.read, protocol.FROM_PHONE)
    assert stream.tell() == 8
