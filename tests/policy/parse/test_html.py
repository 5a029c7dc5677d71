import quopri

import pytest

from companion.policy.parse import Source, parse_source

INTRO = "This policy says what information we collect when you use the app, and why we do so."
SHARING = "We share your email address with the firm that sends our receipts, and with nobody else."


def blocks(markup):
    page = f"<html><body><h1>Privacy</h1><p>{INTRO}</p>{markup}<h2>Sharing</h2><p>{SHARING}</p>"
    found = parse_source(Source("policy.html", page.encode())).blocks
    assert [block.text for block in found[:2] + found[-1:]] == ["Privacy", INTRO, SHARING]
    return found[2:-2]


def leads(markup):
    return [(block.text, block.lead) for block in blocks(markup) if block.kind != "heading"]


@pytest.mark.parametrize(
    "furniture",
    [
        "<nav>Your account and all of your personal information in one place</nav>",
        "<footer><p>Sign up and we will send information to your email address.</p></footer>",
        "<div class='site-menu'><p>Payment methods</p></div>",
        "<ul><li><a href='/a'>Change email</a><li><a href='/b'>Photo storage</a></ul>",
        "<div id='cookie-banner'>We use cookies to collect your location. See our policy.</div>",
        "<div><p>We use cookies to learn your location.</p><p><button>Accept all</button></div>",
        "<div hidden><h3>News</h3>Enter your email address to get information from us.</div>",
        "<form><label>Your email</label><select><option>Phone</select></form>",
        "<script>collect('email')</script><style>p {}</style><!-- your name -->",
        "<noscript>Please enable JavaScript.</noscript>",
        "<p>© 2024 Example Ltd. All rights reserved.</p>",
        "<p><del>We sell your location to anyone who asks for it.</del></p>",
    ],
)
def test_furniture_is_dropped(furniture):
    assert blocks(furniture) == []


@pytest.mark.parametrize(
    "markup",
    [
        "<section id='cookies'><p>{}</p></section>",
        "<button aria-expanded='false'>Cookies</button><div hidden><p>{}</p></div>",
        "<details><summary>Cookies</summary>{}</details>",
        "<h2>Navigation data</h2><div id='navigation-data'>{}</div>",
        "</body></html><p>{}</p>",
    ],
)
def test_policy_text_that_looks_like_furniture_is_kept(markup):
    text = "We use cookies to keep you signed in, and they hold no personal data."
    assert blocks(markup.format(text))[-1].text == text


@pytest.mark.parametrize("wrapper", ["form", "nav", "div class='has-sidebar'", "div hidden"])
def test_no_markup_removes_the_whole_policy(wrapper):
    page = f"<html><{wrapper}><p>{INTRO}</p><p>{SHARING}</p>"
    assert len(parse_source(Source("p", page.encode())).blocks) == 2


def test_list_items_keep_the_sentence_that_introduces_them():
    markup = """<p>You need an account. We collect:</p>
        <ul><li>your <b>name</b><li>from your phone:<ul><li>photos</ul><li>your age</ul>
        <p>No more."""
    assert leads(markup)[1:] == [
        ("your name", "We collect:"),
        ("from your phone:", "We collect:"),
        ("photos", "from your phone:"),
        ("your age", "We collect:"),
        ("No more.", None),
    ]


def test_introduced_links_stay_but_a_table_of_contents_goes():
    markup = """<p>We use these services:</p><ul><li><a href='https://ads.example'>AdMob</a></ul>
        <p>This policy has these parts:</p><ul><li><a href='#a'>Location</a></ul>"""
    assert [text for text, lead in leads(markup) if lead] == ["AdMob"]


def test_cells_are_named_by_their_column_across_spans():
    markup = """<table><tr><td colspan=3><b>What we keep</b>
        <tr><th>Data<th>Use<th>Kept <tr><td rowspan=2>Email<td>Receipts<td>A year
        <tr><td>News<td><ul><li>A month</ul></table>"""
    found = blocks(markup)
    assert (found[0].kind, found[1].heading) == ("heading", "What we keep")
    assert [(block.text, block.lead) for block in found[1:]] == [
        ("Email", "Data"),
        ("Receipts", "Use"),
        ("A year", "Kept"),
        ("News", "Use"),
        ("A month", "Kept"),
    ]
    assert [block.row - found[1].row for block in found[1:]] == [0, 0, 0, 1, 1]


def test_a_table_with_no_header_uses_its_row_labels():
    markup = "<table><tr><td>Location<td>We use it for maps.<tr><td>Photos<td>We crop them.</table>"
    assert ("We crop them.", "Photos") in leads(markup)


def test_a_layout_table_is_plain_text():
    markup = f"<table><tr><td><a href='/'>Home</a><td><p>{INTRO}</p></table>"
    assert [(block.kind, block.lead) for block in blocks(markup)] == [("paragraph", None)]


def test_bold_lines_are_headings_unless_they_state_something():
    markup = """<p><b>Your location</b><br>Maps need it.</p>
        <p><b>We never collect your contacts</b></p><h3>We do not store photos.</h3>"""
    assert [(block.kind, block.heading) for block in blocks(markup)] == [
        ("heading", None),
        *[("paragraph", "Your location")] * 3,
    ]


def test_only_white_space_and_markup_change():
    markup = """<p>We use your e&shy;mail&nbsp;address &amp; <a href=x>name<span class=sr-only>
        (new tab)</span></a> for as long as you<br>stay &lt;b&gt; \x1b[2J here.</p>"""
    text = blocks(markup)[0].text
    assert text.startswith("We use your email address & name for as long as you stay <b>")
    assert "\x1b" not in text


def test_markdown():
    text = f"""---\ntitle: x\n---\n# Privacy\n{INTRO}\n{{: .note }}\n\nWe keep:\n\n* your [name](http://x)

| Data | Use |\n| - | - |\n| Email | Receipts |\n"""
    document = parse_source(Source("p.md", text.encode(), "text/markdown"))
    assert document.title == "Privacy"
    assert [(block.text, block.lead) for block in document.blocks[1:]] == [
        (INTRO, None),
        ("We keep:", None),
        ("your name", "We keep:"),
        ("Email", "Data"),
        ("Receipts", "Use"),
    ]


def test_a_page_saved_as_one_file():
    page = quopri.encodestring(f"<html><p class='a'>{INTRO} Café.</p>".encode())
    archive = (
        b"From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
        b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="B"\r\n\r\n'
        b"--B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + page
        + b"\r\n--B\r\nContent-Type: text/css\r\n\r\np {}\r\n--B--\r\n"
    )
    assert [b.text for b in parse_source(Source("p.mhtml", archive)).blocks] == [f"{INTRO} Café."]
