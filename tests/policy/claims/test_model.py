from companion.core.datatypes import DataType
from companion.core.policy import Action, Fact, Recipient, Right
from companion.policy.claims.calibration import shared_calibration
from companion.policy.claims.lexicon import named_spans
from companion.policy.claims.model import ANY_DATA, shared_model
from companion.policy.segment.sentences import Sentence


def test_the_model_knows_the_whole_vocabulary():
    labels = shared_model().labels
    assert set(labels.types) == {*DataType, ANY_DATA}
    assert set(Action) <= set(labels.aspects) & shared_calibration().actions.keys()
    heads = {f"yes.{fact}" for fact in Fact} | {f"right.{right}" for right in Right}
    assert heads | {f"to.{who}" for who in Recipient} <= shared_calibration().heads.keys()
    assert shared_calibration().heads.keys() <= set(labels.heads)


def test_a_sentence_reads_the_same_whatever_is_read_with_it():
    sentence = Sentence("We share your location with advertisers.")
    (alone,) = shared_model().read([sentence])
    _, second = shared_model().read([Sentence("We sell nothing. " * 200), sentence])
    assert (alone.types, alone.heads) == (second.types, second.heads)


def test_the_longest_phrase_decides_the_bold_words():
    text = "Your IP address, e-mail addresses and address book"
    found = {kind: [text[a:b] for a, b in spans] for kind, spans in named_spans(text).items()}
    assert found == {"email": ["e-mail addresses"], "contacts": ["address book"]}
