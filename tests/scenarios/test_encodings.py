"""However an editor saved a scenario, it gives the same log or says what is wrong."""

from pathlib import Path
from unicodedata import normalize

import pytest

from moonledger import scenarios
from support import moonledger, play

PLAIN = """\
seed: 7
steps:
  - pack.found: {name: Rivière, element: ice}
  - pack.wolf: {name: Éowyn, pack: Rivière}
  - note: |
      Two lines
      of rain
  - pack.hunt: {prey: elk, hunters: [Éowyn]}
    expect: {Éowyn.pack: Rivière}
"""
MADE, USED = PLAIN.split("  - note")
SAVINGS = {
    "a BOM": PLAIN.encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "CR": PLAIN.replace("\n", "\r").encode(),
    "no last line end": PLAIN.rstrip().encode(),
    "capitals": PLAIN.replace("pack", "PACK").replace("[Éowyn]", "[ÉOWYN]").encode(),
    "no accents": f"{MADE}  - note{USED.replace('É', 'E').replace('è', 'e')}".encode(),
    "decomposed": f"{MADE}  - note{normalize('NFD', USED)}".encode(),
    **{name: PLAIN.encode(name) for name in ("utf-16", "utf-16-be", "utf-16-le", "utf-32")},
}


def link_of(content):
    Path("s.yaml").write_bytes(content)
    run = scenarios.run("s.yaml")
    assert run.ok
    return run.campaign.link


@pytest.mark.parametrize("saving", SAVINGS)
def test_it_gives_the_same_log(saving):
    assert link_of(SAVINGS[saving]) == link_of(PLAIN.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_another_encoding_is_named_at_its_line(encoding):
    Path("s.yaml").write_bytes(PLAIN.encode(encoding))
    assert "s.yaml:3: This line is not in the UTF-8" in moonledger("run s.yaml", status=2)


@pytest.mark.parametrize("pasted", ["\u2028", "\u2029", "\x85"])
def test_a_pasted_separator_does_not_end_a_line(pasted):
    (passage,) = play(f"- note: one{pasted}two # three{pasted}- scene").story()
    assert passage.entry.action["text"] == f"one{pasted}two"
