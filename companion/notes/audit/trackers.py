"""The kits in an app, beside what its policy says of them."""

from collections.abc import Sequence

from companion.core.audit import Evidence, FindingKind, Tracker
from companion.core.note import Tone
from companion.core.overlay import Answer, CardQuote, TextRun
from companion.core.policy import Block
from companion.core.text import counted
from companion.core.trackers import Kit, KitKind, KitScan, ScanReach
from companion.notes.audit.kit_mentions import Sentence, denial_of_kind, mentions, sentences_of

NOT_ACTIVE = "Present is not active: a kit can be in an app and never run."
_BLIND_SPOTS = {
    ScanReach.RENAMED_CODE: "The app’s code is shrunk or obfuscated, which can hide a kit",
    ScanReach.PART_OF_CODE: "Much of the app’s code is packed or missing, and was not read",
    ScanReach.MANIFEST: "Only the manifest was read, and many kits leave no sign there",
}
_DENIED_KINDS = {
    KitKind.ADVERTISING: "there are no adverts",
    KitKind.ANALYTICS: "there is no analytics or tracking",
    KitKind.ATTRIBUTION: "there is no analytics or tracking",
    KitKind.CRASH_REPORTING: "there is no crash reporting",
}
_HEADINGS = {
    FindingKind.TRACKER_DENIED: "Denied by the policy: ",
    FindingKind.TRACKER_NOT_NAMED: "Not named in the policy: ",
    None: "Named in the policy: ",
}
_QUOTES_ON_THE_SHEET = 2


def trackers_in(scan: KitScan, blocks: Sequence[Block] | None) -> tuple[Tracker, ...]:
    """Gaps first. `blocks` is the policy's text, or None where there is no policy."""
    if blocks is None:
        return tuple(_tracker(kit, None, "") for kit in scan.kits)
    sentences = sentences_of(blocks) if scan.kits else []
    found = (_beside_policy(kit, sentences) for kit in scan.kits)
    order = (FindingKind.TRACKER_DENIED, FindingKind.TRACKER_NOT_NAMED, None)
    return tuple(sorted(found, key=lambda tracker: order.index(tracker.gap)))


def scan_note(scan: KitScan) -> str:
    """What the scan proves, which is never that there are no trackers."""
    blind_spot = _BLIND_SPOTS.get(scan.reach)
    if scan.kits:
        return f"{NOT_ACTIVE} {blind_spot or 'We do not know every kit'}, so there may be more."
    if blind_spot:
        return f"We could not tell whether it contains trackers. {blind_spot}."
    return (
        f"We found none of the {scan.kits_sought} kits that we know. "
        "The app may still track with another, or with its own code."
    )


def tracker_answer(scan: KitScan, trackers: Sequence[Tracker]) -> Answer:
    """The scan in one answer, for the sheet and a comparison. It names the version, as the app may
    have been updated since."""
    subject = f"Version {scan.app_version}" if scan.app_version else "The app"
    if not trackers:
        return Answer(f"{subject} was searched for trackers. {scan_note(scan)}", Tone.UNKNOWN)
    groups: dict[str, list[str]] = {}
    for tracker in trackers:
        heading = _HEADINGS[tracker.gap] if tracker.named_in_policy is not None else ""
        groups.setdefault(heading, []).append(f"{tracker.name} ({tracker.kinds[0]})")
    listed = " ".join(f"{heading}{', '.join(names)}." for heading, names in groups.items())
    text = f"{subject} contains {counted(len(trackers), 'tracker')}. {listed} {scan_note(scan)}"
    tone = Tone.CONCERNING if any(tracker.gap for tracker in trackers) else Tone.NEUTRAL
    return Answer(text, tone, _quotes(trackers))


def _quotes(trackers: Sequence[Tracker]) -> tuple[CardQuote, ...]:
    cited = dict.fromkeys(evidence for tracker in trackers for evidence in tracker.evidence)
    quotes = [CardQuote((TextRun(e.text),), e.lead, block=e.block or 0) for e in cited]
    return tuple(quotes[:_QUOTES_ON_THE_SHEET])


def _beside_policy(kit: Kit, sentences: Sequence[Sentence]) -> Tracker:
    using, denying = mentions((kit.name, *kit.known_as), sentences)
    if using:
        return _tracker(kit, True, "; the policy names it", None, using)
    if denying:
        says = "; the policy says that it is not used"
        return _tracker(kit, False, says, FindingKind.TRACKER_DENIED, denying)
    for kind in kit.kinds:
        if kind in _DENIED_KINDS and (denial := denial_of_kind(kind, sentences)):
            says = f"; the policy says that {_DENIED_KINDS[kind]}"
            return _tracker(kit, False, says, FindingKind.TRACKER_DENIED, denial)
    maker, _ = mentions((kit.maker,), sentences)
    says = f"; the policy does not name it{f', only its maker, {kit.maker}' if maker else ''}"
    return _tracker(kit, False, says, FindingKind.TRACKER_NOT_NAMED, maker)


def _tracker(
    kit: Kit,
    is_named: bool | None,
    says: str,
    gap: FindingKind | None = None,
    cited: Sentence | None = None,
) -> Tracker:
    text = f"Contains {kit.name} ({', '.join(kit.kinds)}){says}."
    evidence = (
        (Evidence("policy", cited.text, block=cited.block, lead=cited.lead),) if cited else ()
    )
    return Tracker(kit.name, kit.kinds, is_named, kit.maker, text, gap, evidence)
