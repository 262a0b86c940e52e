import json

import pytest

from moonledger.engine import BadInput, Campaign, MoonledgerError
from support import moonledger_json, play

ODD = ["No", "007", "null", "1e3", "22:00", "St. Elmo", "灰狼", "Волк", "O'Hara", "a/b", "[Ash]"]


@pytest.mark.parametrize("name", ODD)
def test_any_name_is_kept_as_written_and_works_everywhere(name):
    play(
        f"""
        - pack.found: {{name: Red, element: other}}
        - pack.wolf: {{name: {json.dumps(name)}, pack: Red}}
        - pack.hunt: {{prey: elk, hunters: {json.dumps(name)}}}
        - set: {{path: {json.dumps(f"{name}.age")}, value: 3, reason: a test}}
        """,
        log="log",
    )
    assert moonledger_json("state log")[name]["age"] == 3
    assert moonledger_json("why", "log", f"{name}.age")["value"] == 3


@pytest.mark.parametrize("twin", ["ÉOWYN grey", "E\u0301owyn Grey", " Éowyn  Grey "])
def test_no_two_things_share_a_name(twin):
    campaign = play("- pack.wolf: Éowyn Grey")
    with pytest.raises(MoonledgerError, match="already a wolf named Éowyn Grey"):
        campaign.do("pack.territory", name=twin)


def test_accents_may_be_left_out_unless_that_is_ambiguous():
    campaign = play("- pack.wolf: {name: Éowyn, age: 1}")
    assert campaign.get("eowyn.age") == 1
    campaign.do("pack.wolf", name="Èowyn", age=2)
    assert campaign.get("èowyn.age") == 2
    with pytest.raises(BadInput, match="Éowyn or Èowyn"):
        campaign.get("eowyn.age")


@pytest.mark.parametrize("name", ["Clock", "last", "NONE", "pack", "rot", "Ash, Birch", " ", ""])
def test_some_names_are_not_allowed(name):
    with pytest.raises(BadInput):
        Campaign.create().do("pack.wolf", name=name)


def test_a_renamed_thing_keeps_its_past_and_frees_its_name():
    campaign = play(
        """
        - pack.wolf: {name: Ash, age: 1}
        - pack.wolf: Birch
        - {rename: {name: Ash, to: birch}, refused: true}
        - {rename: {name: Ash, to: clock}, refused: true}
        - rename: {name: Ash, to: ASH}
        - rename: {name: Ash, to: Longfang}
        - pack.wolf: {name: Ash, age: 2}
          expect: {Longfang.age: 1, Ash.age: 2}
        """
    )
    assert [passage.entry.number for passage in campaign.story(who="Longfang")] == [1, 3, 4]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("Asj.age", "Did you mean Ash?"),
        ("Ash.injry", "Did you mean injury?"),
        ("Ash.id", "no field 'id'"),
        ("Ash.__class__", "no field"),
        ("Ash.age.real", "no part"),
        ("clock.phaze", "Did you mean phase?"),
        ("last.rol", "Did you mean roll?"),
        ("last.rolls.1.total", "has only 1"),
        ("pack.gathering", "Did you mean gatherings?"),
        ("", "Nothing is named"),
    ],
)
def test_an_unknown_path_is_an_error_with_a_remedy(path, message):
    with pytest.raises(BadInput) as error:
        play("- pack.wolf: Ash\n- roll: d6").get(path)
    assert message in str(error.value)
