from companion.core.policy import Block
from companion.policy.segment.sentences import split_sentences


def texts(text):
    return [sentence.text for sentence in split_sentences([Block("paragraph", text)])]


def test_a_label_an_abbreviation_and_an_aside_end_no_sentence():
    first = "Location. We use sensors, e.g. GPS (Yes. That one.) to find you."
    assert texts(f"{first} You can refuse this at any time.") == [
        first,
        "You can refuse this at any time.",
    ]


def test_a_list_inside_one_block_gives_each_item_its_lead():
    _, *items = split_sentences([Block("paragraph", "We collect: • your name • your age")])
    assert [(item.lead, item.text) for item in items] == [
        ("We collect:", "your name"),
        ("We collect:", "your age"),
    ]


def test_only_running_text_has_a_sentence_before_it():
    blocks = [
        Block("paragraph", "We read your location at times."),
        Block("paragraph", "It stays on the phone."),
        Block("heading", "Photos"),
        Block("paragraph", "These are uploaded:"),
        Block("item", "your avatar"),
        Block("item", "your posts"),
    ]
    previous = [sentence.previous for sentence in split_sentences(blocks)]
    assert previous == [None, "We read your location at times.", None, None, None]


def test_a_cell_knows_its_own_row_only():
    blocks = [
        Block("cell", text, lead=column, row=row)
        for row, cells in enumerate([("Email", "Yes"), ("Location", "✗")], 1)
        for column, text in zip(("Data", "Collected"), cells, strict=True)
    ]
    rows = {each.text: [cell.text for cell in each.row] for each in split_sentences(blocks)}
    assert rows == {"Email": ["Yes"], "Yes": ["Email"], "Location": ["✗"]}
