"""Policies and sessions put together with no phone and no model."""

from datetime import UTC, datetime, timedelta

import numpy as np
from msgspec.structs import replace

from companion.core.context import Context, ScreenState
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.core.permission import AppPermissions, Permission
from companion.core.policy import Block, Policy, PolicyReading, Quote, Stance
from companion.core.screen import Node, Screen
from companion.store.sessions.records import AppRecord, Frame, PolicyText, Run
from companion.store.sessions.writer import open_session

APP = "com.example.shop"
NOW = datetime(2026, 3, 14, 10, 0, tzinfo=UTC)
EMAIL = Quote("We use your email address to send receipts.", block=41, bold=((12, 25),))
NO_AUDIO = Quote("We do not collect audio.", stance=Stance.DENIAL, block=42)
MICROPHONE = Permission(
    DataType.VOICES,
    "microphone",
    ("android.permission.RECORD_AUDIO",),
    True,
    NOW - timedelta(hours=2),
)
SCREEN = Screen(
    108, 234, APP, nodes=(Node(Box(0, 0, 108, 234)),), image=np.full((234, 108, 3), 240, np.uint8)
)


def policy(umbrellas=None, **types):
    quotes = {DataType(name): found for name, found in types.items()}
    return Policy(PolicyReading("policy.html", quotes, umbrellas=umbrellas or {}), NOW, "digest")


def field(data_type, text="A field", top=40):
    return Context(data_type, "text", Box(8, top, 100, top + 20), text, asks=True)


def frame(*contexts, **more):
    usual = {"app": APP, "owner": APP, "state": ScreenState.READ}
    return Frame(taken_at=NOW, width=108, height=234, contexts=contexts, **usual | more)


def capture_again(folder, digest="reworded"):
    """Adds screen 4, under a policy that describes all that `write_session`'s screens ask for."""
    said = {
        name: [Quote(f"We collect your {name}.", block=block)]
        for block, name in enumerate(("email", "voices", "birthday"))
    }
    text = PolicyText(
        replace(policy(**said), digest=digest, added_at=NOW + timedelta(days=30)),
        tuple(Block("paragraph", quote.text) for (quote,) in said.values()),
    )
    with open_session(folder) as session:
        key = session.add_policy(text)
        session.add_app(AppRecord(APP, key, AppPermissions(NOW, "1.0", (MICROPHONE,))))
        session.add_frame(frame(field(DataType.EMAIL), policy=key), SCREEN)
    return folder


def write_session(folder, text="Email"):
    """Email is described, birthday is not, audio is denied though used, and screen 3 is unread."""
    blocks = [Block("paragraph", f"Clause {n} is here to fill the page.") for n in range(41)]
    blocks += [Block("paragraph", f"Before. {EMAIL.text} {text}"), Block("item", NO_AUDIO.text)]
    icon = Context(DataType.VOICES, "icon", Box(80, 200, 100, 220))
    with open_session(folder) as session:
        session.add_run(Run(NOW, {"companion": "0.1.0"}))
        key = session.add_policy(
            PolicyText(policy(email=[EMAIL], voices=[NO_AUDIO]), tuple(blocks))
        )
        session.add_app(AppRecord(APP, key, AppPermissions(NOW, "1.0", (MICROPHONE,))))
        form = field(DataType.EMAIL, text), field(DataType.BIRTHDAY, "Born on", 100)
        session.add_frame(frame(*form, policy=key), SCREEN)
        session.add_frame(frame(icon, policy=key), SCREEN)
        session.add_frame(frame(state=ScreenState.UNREADABLE, policy=key), SCREEN)
    return folder
