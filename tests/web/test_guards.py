import os
import signal
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from moonledger.ui.web.server import Site
from support import moonledger

PATHS = ["", "index.html", "entry/5.html", "moons.html", "pulse", "do", "static/site.css"]


@pytest.mark.parametrize("token", ["", "wrong/", "é" * 40 + "/"])
def test_every_address_needs_the_token(gm, token):
    for path in PATHS:
        for method in ("GET", "POST"):
            response = gm.ask(f"/{token}{path}", method)
            assert response.status_code == 403
            assert "Open the whole address" in response.text
            assert gm.root not in response.text


def test_each_run_has_its_own_token(gm, campaign):
    assert gm.ask(urlsplit(Site(campaign, "Again", 8000).address).path).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example:8000"},
        {"Host": "127.0.0.1:8001"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(gm, campaign, headers):
    link = campaign.link
    assert gm.ask(gm.root, headers=headers).status_code == 403
    posted = gm.ask(gm.root + "do", "POST", headers, data={"line": "note Hello"})
    assert posted.status_code == 403
    assert campaign.link == link


def test_its_own_origin_is_let_in(gm):
    for host in ("127.0.0.1:8000", "localhost:8000"):
        assert (
            gm.ask(gm.root, headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200
        )


def test_only_a_post_can_write(gm):
    gm.get("do", status=405, line="note Hello")


def test_pages_load_nothing_from_elsewhere(gm):
    policy = gm.ask(gm.root).headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'"}


def test_the_server_is_on_loopback_and_bounds_a_request(served):
    address = urlsplit(served.address)
    assert address.hostname == "127.0.0.1"
    connection = HTTPConnection(address.hostname, address.port)
    connection.request("GET", address.path)
    assert b"Snow falls." in connection.getresponse().read()
    connection.request("POST", address.path + "do", headers={"Content-Length": "10000000"})
    assert connection.getresponse().status == 413
    connection.close()


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a POSIX signal")
def test_ctrl_c_ends_it_cleanly(served):
    served.send_signal(signal.SIGINT)
    assert served.wait() == 0
    assert "Traceback" not in served.stderr.read()


def test_a_port_in_use_is_an_error(campaign):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in moonledger(f"serve game.jsonl --port {port}", status=2)
