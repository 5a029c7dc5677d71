"""A policy's quotes on each data type, best first."""

from msgspec.structs import replace

from companion.core.datatypes import DataType
from companion.core.policy import Action, Quote, Stance
from companion.policy.claims.lexicon import named_spans, names_only_a_part
from companion.policy.claims.model import ANY_DATA, Claims
from companion.policy.segment.sentences import Sentence
from companion.policy.views import ranking
from companion.policy.views.duplicates import without_duplicates
from companion.policy.views.quotes import Quoter, is_fragment

_SIGNS_OF_USE = ("collected", "shared", "sold", "on_device")
_STATEMENTS = (*Action, "on_device", "denied", "defined")
_LIKELY, _UNLIKELY = 0.5, 0.2


def quotes_on(kind: DataType, quoter: Quoter, blanket: Quote | None) -> list[Quote]:
    """`blanket` is the sentence, if any, that says that no personal data is collected."""
    stances = decide(kind, quoter, has_blanket=blanket is not None)
    if not stances:
        return []
    rivals = ranking.features(quoter.claims, kind, list(stances))
    scores = ranking.scores(rivals, quoter.calibration.ranking)
    quotes = [
        replace(_quote(index, kind, stance, quoter, blanket), score=round(score, 3))
        for (index, stance), score in zip(stances.items(), scores, strict=True)
    ]
    ranked = without_duplicates(sorted(quotes, key=lambda quote: -quote.score))
    ranked = _practice_first(_without_parts(ranked))
    if any(quote.party != "app" for quote in ranked):  # what others get has left the phone
        return [replace(quote, on_device=False) for quote in ranked]
    return _with_general_promise(ranked, quoter) if blanket else ranked


def _with_general_promise(ranked: list[Quote], quoter: Quoter) -> list[Quote]:
    """Where nothing is collected, "All data stays on your phone" answers for each type in use."""
    first, *rest = ranked
    if first.stance is Stance.DENIAL or any(quote.on_device for quote in ranked):
        return ranked
    chances = {
        index: chance
        for index, claims in enumerate(quoter.claims)
        if (chance := claims.chance(ANY_DATA, "on_device")) >= quoter.calibration.on_device
        and not (quoter.leans(index) or quoter.held(index, "only"))
    }
    promises = [replace(_unshared(quote), on_device=True) for quote in quoter.ranked(chances, 1)]
    return [first, *(promise for promise in promises if promise.text not in first.text), *rest]


def decide(kind: str, quoter: Quoter, *, has_blanket: bool) -> dict[int, Stance]:
    """Which sentences are quoted, in the policy's order, and with what stance."""
    claims, calibration = quoter.claims, quoter.calibration
    stances = {
        index: _stance(each.types[kind], calibration.denied)
        for index, each in enumerate(claims)
        if kind in each.types
        and each.types[kind]["named"] >= calibration.quoted
        and quoter.is_quotable(index)
    }
    defining = {i for i in stances if has_blanket and _defines_the_uncollected(i, kind, quoter)}
    stances |= dict.fromkeys(defining, Stance.DENIAL)
    stances = {
        index: stance
        for index, stance in stances.items()
        if stance is Stance.PRACTICE or not _names_only_others(claims[index].sentence, kind)
    }
    own = {i: stance for i, stance in stances.items() if not _is_of_others(claims[i], stance)}
    said = (claims[index].chance(kind, aspect) for index in own for aspect in _STATEMENTS)
    if not defining and max(said, default=0) < calibration.spoken_of:
        return {}
    denials: dict[int, Stance] = {
        index: stance for index, stance in own.items() if stance is Stance.DENIAL
    }
    use = (claims[i].chance(kind, sign) for i in own.keys() - denials for sign in _SIGNS_OF_USE)
    # "We never sell your location" beside "We do not collect it" does not make it collected.
    if denials and max(use, default=0) < calibration.outweighs_denial:
        return denials
    return stances


def _defines_the_uncollected(index: int, kind: str, quoter: Quoter) -> bool:
    """Whether it only says what is meant by the personal data of which none is collected."""
    aspects = quoter.claims[index].types[kind]
    follows = bool(quoter.claims[index].sentence.previous) and quoter.holds(
        index - 1, "yes.collects_nothing"
    )
    says_no_more = all(aspects[each] < _UNLIKELY for each in (*Action, "on_device"))
    is_sure = aspects["named"] >= quoter.calibration.spoken_of
    return is_sure and says_no_more and (follows or aspects["defined"] >= _LIKELY)


def _names_only_others(sentence: Sentence, kind: str) -> bool:
    """The model confuses types that often go together, such as audio and video. "Not collected"
    must not rest on a sentence in which the user sees only the other one."""
    named = named_spans(f"{sentence.lead or ''} {sentence.text}")
    return bool(named) and kind not in named


def _is_of_others(claims: Claims, stance: Stance) -> bool:
    """What holds for staff or sellers, or is denied of children, says nothing of the user."""
    others = ("role", "children") if stance is Stance.DENIAL else ("role",)
    return any(claims.heads[f"only.{whom}"] >= _LIKELY for whom in others)


def _stance(aspects: dict[str, float], least: float) -> Stance:
    """A doubtful denial is quoted as a practice, which promises nothing."""
    used = max(aspects[sign] for sign in _SIGNS_OF_USE)
    return Stance.DENIAL if aspects["denied"] > max(used, least) else Stance.PRACTICE


def _quote(
    index: int, kind: DataType, stance: Stance, quoter: Quoter, blanket: Quote | None
) -> Quote:
    aspects, calibration = quoter.claims[index].types[kind], quoter.calibration
    # "This data never leaves your phone" changes what the sentence before it means.
    stays = stance is Stance.PRACTICE and _next_says_on_device(index, kind, quoter)
    quote = quoter.quote(index, with_next=stays)
    bold = tuple(named_spans(quote.text).get(kind, ()))
    if stance is Stance.PRACTICE:
        actions = tuple(a for a in Action if aspects[a] >= calibration.actions[a])
        on_device = stays or quoter.claims[index].chance(kind, "on_device") >= calibration.on_device
        if Action.SHARED in actions or Action.SOLD in actions:
            return replace(quote, bold=bold, actions=actions, party="third_party")
        return replace(_unshared(quote), bold=bold, actions=actions, on_device=on_device)
    words = [quote.text[start:end] for start, end in bold]
    limit = quote.limited_to
    if words and all(names_only_a_part(word, kind) for word in words):
        limit = limit or words[0].lower()
    elif blanket and aspects["denied"] < calibration.denied and blanket.text not in quote.text:
        quote = replace(quote, lead=blanket.text)
    elif aspects["good"] < _LIKELY:
        limit = limit or "a condition"
    return replace(_unshared(quote), stance=stance, bold=bold, limited_to=limit, purposes=())


def _unshared(quote: Quote) -> Quote:
    """Whoever else the sentence names does not get this type."""
    return replace(quote, party="app", recipients=(), named_recipients=())


def _next_says_on_device(index: int, kind: DataType, quoter: Quoter) -> bool:
    if not (quoter.leans(index + 1) and quoter.fit_together(index, index + 1)):
        return False
    following = quoter.claims[index + 1]
    chance = max(following.chance(each, "on_device") for each in (kind, ANY_DATA))
    return chance >= quoter.calibration.on_device and not is_fragment(following.sentence)


def _without_parts(ranked: list[Quote]) -> list[Quote]:
    """Where one quote takes in another of the same stance, the better one stays."""
    kept: list[Quote] = []
    by_place: dict[tuple[int, Stance, bool], list[str]] = {}
    for quote in ranked:
        texts = by_place.setdefault((quote.block, quote.stance, quote.on_device), [])
        if not any(quote.text in text for text in texts):
            texts.append(quote.text)
            kept.append(quote)
    return kept


def _practice_first(ranked: list[Quote]) -> list[Quote]:
    """A card on data that is collected must not open with a denial."""
    practice = next((quote for quote in ranked if quote.stance is Stance.PRACTICE), ranked[0])
    return [replace(practice, score=1.0), *(quote for quote in ranked if quote is not practice)]
