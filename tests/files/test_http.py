import gzip
import socket
import ssl
import time
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from companion.files import addresses, http
from companion.files.addresses import is_public
from companion.files.http import DownloadError, download
from tests.web import redirect, reply


def fetch(url, **options):
    return download(url, trusted=url, **options)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.7.7"),
        *("100.64.0.1", "224.0.0.1", "::1", "::", "fe80::1", "fc00::1", "fec0::1", "ff02::1"),
        *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
    ],
)
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:4700::1", "64:ff9b::5db8:d822"])
def test_public_addresses(address):
    assert is_public(address)


def test_follows_redirects_with_their_cookies(site):
    site.put("/b", "here")
    url = site.put("/a", reply(status=302, Location="/b", Set_Cookie="seen=1"))
    assert fetch(url) == (f"{site.url}/b", b"here", "text/html")
    assert site.requests[1].headers["Cookie"] == "seen=1"
    assert "companion/" in site.requests[0].headers["User-Agent"]


def test_posts_a_form(site):
    fetch(site.put("/form", "ok"), body={"q": "a b"})
    assert (site.requests[0].command, site.requests[0].body) == ("POST", b"q=a+b")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"])
def test_never_connects_to_a_private_address(site, private_site, host):
    url = f"http://{host}:{private_site.server_port}/"
    with pytest.raises(DownloadError, match="not a public address"):
        download(url)
    with pytest.raises(DownloadError, match="not a public address"):
        fetch(site.put("/", redirect(url)))
    assert private_site.connections == 0


def test_connects_to_the_address_that_it_checked(site, all_public, monkeypatch):
    asked, resolve = [], socket.getaddrinfo

    def answer(host, *arguments, **options):
        asked.append(host)
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", answer)
    site.put("/", "ok")
    assert download(f"http://shifty.test:{site.server_port}/").data == b"ok"
    assert asked == ["shifty.test", "127.0.0.1"]


def test_a_proxy_is_used_but_not_for_private_hosts(site, private_site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url)
    monkeypatch.setenv("no_proxy", "nothing.test")
    site.put(f"{private_site.url}/", "from the proxy")
    with pytest.raises(DownloadError, match="not a public address"):
        download(f"{private_site.url}/")
    assert site.connections == 0
    monkeypatch.setattr(addresses, "is_public", lambda address: True)
    assert download(f"{private_site.url}/").data == b"from the proxy"


@pytest.mark.parametrize("target", ["file:///no/such/file", "ftp://", "https://", "http://[bad"])
def test_only_web_addresses(site, target):
    with pytest.raises(DownloadError, match="not a valid http or https address"):
        fetch(site.put("/", redirect(target)))


def test_a_redirect_loop_ends(site):
    with pytest.raises(DownloadError, match="redirects over 10 times"):
        fetch(site.put("/", redirect("/")))


def test_the_size_limit_counts_unpacked_bytes(site):
    bomb = gzip.compress(bytes(http.MAX_BYTES + 1))
    with pytest.raises(DownloadError, match="is over 20 MB"):
        fetch(site.put("/", reply(bomb, Content_Encoding="gzip")))


def drip(opening):
    def answer(handler):
        handler.wfile.write(opening)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.01)

    return answer


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_slow_drip_is_cut_off(site, opening):
    with pytest.raises(DownloadError, match=r"took over 0\.3 seconds"):
        fetch(site.put("/", drip(opening)), seconds=0.3)


def test_the_endless_body_of_a_redirect_is_not_read(site):
    site.put("/b", "here")
    assert fetch(site.put("/", drip(b"HTTP/1.0 302 Found\r\nLocation: /b\r\n\r\n"))).data == b"here"


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (reply(status=404), r"was not found \(HTTP 404\)"),
        (reply(status=403), "needs a login"),
        (reply(status=500), "answered with an error"),
        (reply("half", Content_Length="100"), "cut short"),
        (reply("plain", Content_Encoding="gzip"), "damaged"),
    ],
)
def test_failures_name_their_cause(site, page, cause):
    with pytest.raises(DownloadError, match=cause):
        fetch(site.put("/", page))


def test_https_checks_the_certificate_and_keeps_the_time_limit(site, tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    (pem := tmp_path / "site.pem").write_bytes(
        certificate.public_bytes(Encoding.PEM)
        + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    accept = site.get_request
    site.get_request = lambda: (context.wrap_socket(accept()[0], server_side=True), ("", 0))
    site.url = site.url.replace("http", "https")
    with pytest.raises(DownloadError, match="no valid secure connection"):
        fetch(site.put("/", "ok"))
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(pem))
    assert fetch(site.put("/", reply("ok", Content_Length="2"))).data == b"ok"
    with pytest.raises(DownloadError, match="took over"):
        fetch(site.put("/", drip(b"HTTP/1.0 200 OK\r\n\r\n")), seconds=0.5)


def test_passwords_stay_at_home(site, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    fetch(site.put("/", "ok"))
    assert "Authorization" not in site.requests[0].headers
    with pytest.raises(DownloadError) as raised:
        fetch(site.url.replace("://", "://me:secret@") + "/missing")
    assert "secret" not in str(raised.value)


def test_downloads_from_one_host_take_turns(site, monkeypatch):
    pauses = []
    monkeypatch.setattr(http, "PAUSE_SECONDS", 100)
    monkeypatch.setattr(http, "_next_turn", {})
    monkeypatch.setattr(http.time, "sleep", pauses.append)
    for _ in range(2):
        fetch(site.put("/", "ok"))
    assert pauses[0] == 0
    assert pauses[1] > 50
