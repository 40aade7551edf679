from ipaddress import ip_network

import pytest

from bot.settings import Settings, SetupError


def web(**values):
    return Settings.read({f"GAMENIGHT_{name.upper()}": value for name, value in values.items()}).web


def test_the_page_is_off_unless_it_has_an_address():
    assert web() is web(web="") is web(web="Off", web_url="https://play.example.org") is None


@pytest.mark.parametrize("address", ["127.0.0.1:8000", "localhost:8000", "[::1]:8000"])
def test_on_loopback_the_address_is_the_url(address):
    assert web(web=address).url == f"http://{address}"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://play.example.org/", "https://play.example.org"),
        (" HTTPS://Play.Example.org:443", "https://play.example.org"),
        ("https://spiele.bücher.example:8443", "https://spiele.xn--bcher-kva.example:8443"),
    ],
)
def test_a_url_is_kept_as_a_browser_writes_it(typed, origin):
    assert web(web="0.0.0.0:8000", web_url=typed).url == origin


def test_proxies_are_addresses_or_networks():
    proxies = web(web="localhost:8000", web_proxies="::1, 172.16.0.1/12").proxies
    assert proxies == (ip_network("::1"), ip_network("172.16.0.0/12"))


@pytest.mark.parametrize(
    ("values", "advice"),
    [
        ({"web": "8000"}, "GAMENIGHT_WEB must be host:port"),
        ({"web": "0.0.0.0:8000"}, "Set GAMENIGHT_WEB_URL"),
        ({"web_url": "https://play.example.org"}, "needs GAMENIGHT_WEB"),
        ({"web": "localhost:80", "http": "localhost:80"}, "a port each"),
        ({"web": "localhost:80", "web_url": "play.example.org"}, "must look like https://"),
        ({"web": "localhost:80", "web_url": "https://example.org/play"}, "no path"),
        ({"web": "localhost:80", "web_url": "https://a b;c"}, "must look like https://"),
        ({"web": "localhost:80", "web_proxies": "caddy"}, "addresses or networks"),
    ],
)
def test_a_wrong_setting_says_what_to_write(values, advice):
    with pytest.raises(SetupError, match=advice):
        web(**values)
