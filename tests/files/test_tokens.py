import pytest

from companion.core.policy import Source
from companion.files.tokens import shareable, shown, without_tokens


@pytest.mark.parametrize(
    ("address", "public"),
    [
        ("https://me:p@ss@a.example/p", "https://a.example/p"),
        (
            "https://a.example/p?lang=en-GB&k=abc&page_id=3",
            "https://a.example/p?lang=en-GB&page_id=3",
        ),
        ("https://a.example/p.pdf?X-Amz-Signature=9f&id=a8Kq2", "https://a.example/p.pdf"),
        ("https://a.example/p;jsessionid=AB12?s3cret", "https://a.example/p"),
        ("HTTP://a.example#access_token=abc", "HTTP://a.example"),
        ("policy #2?.html", "policy #2?.html"),
    ],
)
def test_what_is_shown_of_an_address(address, public):
    assert shown(address) == public


@pytest.mark.parametrize(
    ("path", "public"),
    [
        ("/s/0f8fad5b-d9cb-469f-a165-70867728950e/privacy", "/s/…/privacy"),
        ("/d/1aB-xYz_9QrsT-uvW_34kLmn-OpQ/edit", "/d/…/edit"),
        ("/legal/2024/PrivacyPolicyForAndroid.html", "/legal/2024/PrivacyPolicyForAndroid.html"),
        ("/privacy-policy-2024-03-01-android", "/privacy-policy-2024-03-01-android"),
    ],
)
def test_the_random_part_of_a_private_link_is_not_shared(path, public):
    assert shareable(f"https://a.example{path}") == f"https://a.example{public}"


def test_a_token_leaves_the_page_and_a_plain_word_stays():
    page = Source("https://a.example/p", b'<a href="?key=ab12cd34ef">Your information</a>')
    clean = without_tokens(page, "https://a.example/p?key=ab12cd34ef&doc=information")
    assert clean.data == b'<a href="?key=xxxxxxxxxx">Your information</a>'
