import pytest

from moonledger.engine import BadInput, Campaign
from support import moonledger, moonledger_json, play


@pytest.mark.parametrize(
    ("span", "seconds"),
    [
        ("3 days", 259_200),
        ("1h 30m", 5_400),
        ("1h30m", 5_400),
        ("2 turns", 6),
        ("1 round", 3),
        ("1 Week", 604_800),
        ("1 moon", 2_551_443),
        ("1.5 hours", 5_400),
        ("1 day, 2 hours and 1 second", 93_601),
        ("0 s", 0),
    ],
)
def test_a_span_is_read(span, seconds):
    campaign = Campaign.create(start="1970-01-01 00:00")
    campaign.do("advance", span=span)
    assert campaign.state.clock.now == seconds


@pytest.mark.parametrize("span", ["3", "days", "1 month", "5 ms", "0.5 s", "1,5 h", "9" * 99 + "d"])
def test_a_doubtful_span_is_not_guessed(span):
    with pytest.raises(BadInput, match="span"):
        Campaign.create().do("advance", span=span)


@pytest.mark.parametrize(
    "time", ["2027-01-08 08:00", "2027-01-08T08:00:00", "20270108T0800", "2027/1/8 8:00"]
)
def test_a_time_is_read(time):
    assert Campaign.create(start=time).get("clock.now") == "2027-01-08 08:00"


@pytest.mark.parametrize(
    "time", ["01/02/2027", "2027-02-30", "2027-01-08 18:00Z", "2027-01-08T18:00+01", "10000-01-01"]
)
def test_a_doubtful_time_is_not_guessed(time):
    with pytest.raises(BadInput, match="2027-01-08 18:00"):
        Campaign.create(start=time)


@pytest.mark.parametrize(("word", "flag"), [("TRUE", 1), ("Yes", 1), ("false", 0), ("no", 0)])
def test_yes_or_no_is_read(word, flag):
    assert play(f"- pack.wolf: {{name: Ash, magic: {word}}}").get("Ash.magic") is bool(flag)


@pytest.mark.parametrize(
    "field",
    [
        "magic: on",
        "magic: 1",
        "age: 3.9",
        "age: -1",
        "age: 0x10",
        "age: 1e3",
        "age: [1]",
        "age: .inf",
    ],
)
def test_nothing_is_coerced(field):
    play(f"- {{pack.wolf: {{name: Ash, {field}}}, refused: true}}")


@pytest.mark.parametrize("value", [10**5_000, float("nan"), True, {"a": 1}, object()], ids=type)
def test_python_values_are_checked_like_typed_ones(value):
    with pytest.raises(BadInput, match="age"):
        Campaign.create().do("pack.wolf", name="Ash", age=value)


def test_case_spaces_and_hyphens_do_not_matter_in_keys_and_choices():
    play(
        """
        - PACK.Wolf: {NAME: Ash, Rank: High Alpha, breed: MOUNTAIN-lion}
          Expect: {ash.RANK: high-alpha, ASH.breed: mountain lion}
        - Rule: {name: Pack.Natural One, value: May-Catch}
        """
    )


@pytest.mark.parametrize("hunters", ["Ash,Old Birch", "[Ash, Old Birch]", "ash , OLD  birch"])
def test_a_list_is_read_on_the_command_line(hunters):
    play(
        """
        - pack.found: {name: Red, element: other}
        - pack.wolf: {name: Ash, pack: Red}
        - pack.wolf: {name: Old Birch, pack: Red}
        """,
        log="log",
    )
    done = moonledger_json("do", "log", "pack.hunt", "prey=elk", f"hunters={hunters}")
    assert done["action"]["hunters"] == ["Ash", "Old Birch"]


def test_bare_words_fill_the_first_field_or_continue_a_value():
    moonledger("new log")
    moonledger("do log advance 3 days")
    done = moonledger_json("do log note so 1 + 1 = 2 reason=to be sure")
    assert done["at"] == "2000-01-04 09:00"
    assert done["action"] == {"type": "note", "text": "so 1 + 1 = 2", "reason": "to be sure"}


def test_a_text_has_a_limit():
    campaign = Campaign.create()
    campaign.do("note", text="狼" * 10_000)
    with pytest.raises(BadInput, match="10,000 characters"):
        campaign.do("note", text="x" * 10_001)
