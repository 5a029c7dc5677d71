import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.data_safety import DataSafetyEntry
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.policy.fetch import play
from companion.policy.load import load_source
from tests.web import list_app, play_page, redirect

POLICY = "<html><p>We collect your email address, and we keep this information for a year."
APP_ADDRESS = "https://play.google.com/store/apps/details?id=com.example.shop"


@pytest.mark.parametrize("kind", ["details", "datasafety"])
def test_the_link_is_the_developers_and_not_googles(kind):
    page = play_page("https://shop.example/privacy", kind=kind).encode()
    assert play.read_listing(page) == ("https://shop.example/privacy", None)


def test_the_visible_link_serves_when_the_json_moves():
    page = play_page() + '<a href="https://shop.example/privacy"><b>Privacy Policy</b></a>'
    assert play.read_listing(page.encode()).policy_url == "https://shop.example/privacy"
    assert play.read_listing(play_page().encode()).policy_url is None


def test_data_safety():
    collected = {"Personal info": [["Email address", 1, "Analytics"], ["Other info", 0, "Ads"]]}
    safety = play.read_listing(play_page(collected=collected).encode()).data_safety
    assert safety.collected == (
        DataSafetyEntry(
            "Personal info", "Email address", (DataType.EMAIL,), "Analytics", optional=True
        ),
        DataSafetyEntry("Personal info", "Other info", (), "Ads"),
    )
    assert (safety.shared, safety.practices) == ((), ("Data is encrypted in transit",))


@given(st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=30))
def test_json_of_another_shape_gives_no_link(value):
    data = json.dumps([0, [0, 0, [0, {"138": {"4": [value, [value, "Data"]], "9": value}}]]])
    page = f"<script>AF_initDataCallback({{key: 'ds:3', data:{data}}})</script>"
    assert play.read_listing(page.encode()).policy_url is None


@pytest.mark.parametrize("kind", ["details", "datasafety"])
def test_a_play_address_gives_the_developers_policy(play_site, all_public, kind):
    list_app(play_site, "com.example.shop", play_site.put("/privacy", POLICY), kind=kind)
    assert load_source(APP_ADDRESS).data == POLICY.encode()


def test_an_unlisted_app_and_a_listing_with_no_link(play_site):
    with pytest.raises(CompanionError, match="is not on Google Play"):
        load_source(APP_ADDRESS)
    list_app(play_site, "com.example.shop", None, kind="details")
    with pytest.raises(CompanionError, match="no privacy policy on its Play page"):
        load_source(APP_ADDRESS)


@pytest.mark.parametrize(("place", "asked"), [("", ""), ("&gl=de", "&gl=DE")])
def test_an_app_that_is_not_sold_in_the_us(play_site, all_public, place, asked):
    list_app(play_site, "com.example.shop", play_site.put("/privacy", POLICY), place=place)
    assert load_source(APP_ADDRESS + asked).data == POLICY.encode()


def test_a_page_that_is_no_listing_says_nothing_of_the_policy(play_site):
    play_site.put("/store/apps/datasafety?id=com.example.shop&hl=en&gl=us", "<html>Back soon")
    with pytest.raises(play.PlayUnavailable, match="no app's listing"):
        load_source(APP_ADDRESS)


def test_a_listing_leads_to_no_private_address_and_no_file(play_site, private_site, tmp_path):
    (file := tmp_path / "policy.html").write_text(POLICY)
    for link in (private_site.put("/", POLICY), str(file), file.as_uri()):
        list_app(play_site, "com.example.shop", link)
        with pytest.raises(CompanionError, match=r"not a public address|not a valid http"):
            load_source(APP_ADDRESS)
    assert private_site.connections == 0


@pytest.mark.parametrize(
    "forward", [redirect, '<html><meta http-equiv="Refresh" content="0; url={}">'.format]
)
def test_forwarding_is_followed_but_not_to_a_private_address(site, private_site, forward):
    site.put("/policy", POLICY)
    assert load_source(site.put("/old", forward("/policy"))).data == POLICY.encode()
    with pytest.raises(CompanionError, match="not a public address"):
        load_source(site.put("/old", forward(private_site.url)))
    assert private_site.connections == 0


def test_a_saved_play_page_names_the_policy_and_fetches_nothing(site, tmp_path):
    (file := tmp_path / "play.html").write_text(play_page(f"{site.url}/privacy"))
    with pytest.raises(CompanionError, match=f"policy is at {site.url}/privacy"):
        load_source(file)
    assert site.connections == 0
