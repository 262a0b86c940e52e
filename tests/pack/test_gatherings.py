from support import play

CAST = """
- pack.found: {name: Ice, element: ice}
- pack.found: {name: Storm, element: lightning}
- pack.wolf: {name: Oak, pack: Ice, rank: high_alpha}
- pack.wolf: {name: Frost, pack: Ice, rank: chief}
- pack.wolf: {name: Rime, pack: Ice, rank: shaman}
- pack.wolf: {name: Gale, pack: Storm, rank: alpha}
- pack.wolf: {name: Sleet, pack: Storm, rank: augur}
- pack.territory: {name: Glacier, holder: Ice}
"""


def gathering(campaign, kind, moons=1):
    events = campaign.do("advance", span=f"{moons} moons").events
    (event,) = (event for event in events if event.type == kind)
    return event, lambda ids: list(map(campaign.names, ids))


def test_every_third_moon_has_a_howling_and_every_fourth_a_divining():
    campaign, held = play(CAST), {}
    for moon in range(1, 14):
        held[moon] = campaign.get("pack.gatherings")
        campaign.do("advance", span="1 moon")
    assert {moon: each for moon, each in held.items() if each} == {
        **{moon: ["howling"] for moon in (3, 6, 9)},
        **{moon: ["divining"] for moon in (4, 8)},
        12: ["howling", "divining"],
    }


def test_all_come_to_a_howling_and_the_alphas_report_on_the_past_moon():
    hunt = "- advance: 1 moon\n- pack.hunt: {prey: bison, hunters: Ice, modifier: 1, dice: 6}"
    howled, names = gathering(play(CAST, hunt), "pack.howled")
    assert names(howled.attending) == ["Oak", "Frost", "Rime", "Gale", "Sleet"]
    assert (names(howled.alphas), names(howled.high_alphas)) == (["Frost", "Gale"], ["Oak"])
    assert [each[1:] for each in howled.tidings] == [(3, 3, "fed", 1), (2, 0, "starving", 0)]


def test_a_divining_inducts_newcomers_once_and_reviews_health_and_visions():
    campaign = play(
        CAST,
        """
        - advance: 2 moons
        - pack.omen: {who: Rime, text: A white raven}
        - pack.injure: {who: Gale, level: severe}
        """,
    )
    divined, names = gathering(campaign, "pack.divined")
    assert names(divined.attending) == names(divined.inducted) == ["Rime", "Sleet"]
    assert names(divined.augurs) == ["Sleet"]
    assert [each[1:] for each in divined.reviews] == [(3, 0, 1), (2, 1, 0)]
    campaign.do("pack.wolf", name="Acorn", pack="Ice", rank="shaman_apprentice")
    divined, names = gathering(campaign, "pack.divined", moons=4)
    assert names(divined.inducted) == ["Acorn"]
    assert [each.visions for each in divined.reviews] == [0, 0]
