import pytest

from support import moonledger, play


@pytest.mark.parametrize(
    ("conscience", "instincts", "leaning"), [(3, 2, "human"), (2, 3, "wolf"), (2, 2, "balanced")]
)
def test_the_higher_virtue_sets_the_leaning(conscience, instincts, leaning):
    play(f"""
        - garou.character: {{name: J, conscience: {conscience}, instincts: {instincts}}}
          expect: {{J.leaning: {leaning}}}
        """)


def test_a_new_character_keeps_within_the_limits():
    play("""
        - garou.character: {name: J, conscience: 1, instincts: 2, gnosis: 4}
          refused: garou.virtues
        - garou.character: {name: J, courage: 6}
          refused: true
        - garou.character: {name: J, rage: 11}
          refused: garou.rage
        - garou.character: {name: J, conscience: 1, instincts: 2, courage: 5, rage: 10}
          expect: {J.gnosis: 3, J.willpower: 5, J.form: homid, J.fate: none, J.ghosts: []}
        """)


def test_rage_stops_at_its_limits():
    play("""
        - garou.character: {name: J, rage: 8}
        - garou.rage: J
          expect: {J.rage: 9}
        - garou.rage: {who: J, amount: 5}
          expect: {J.rage: 10}
        - rule: {name: garou.rage.max, value: 6}
        - garou.rage: J
          expect: {J.rage: 10}
        - garou.rage: {who: J, amount: -12}
          expect: {J.rage: 0}
        - garou.rage: {who: J, amount: 9}
          expect: {J.rage: 6}
        """)


def test_rage_beyond_willpower_hinders_social_rolls():
    play("""
        - garou.character: {name: J, rage: 5}
        - garou.roll: {who: J, pool: charisma}
          expect: {last.roll.difficulty: 6}
        - garou.roll: {who: J, pool: appearance+empathy, willpower: yes}
          expect: {last.roll.difficulty: 6, J.willpower: 4}
        - garou.roll: {who: J, pool: manipulation}
          expect: {last.roll.difficulty: 7}
        - garou.roll: {who: J, pool: manipulation, social: no}
          expect: {last.roll.difficulty: 6}
        - garou.roll: {who: J, pool: wits}
          expect: {last.roll.difficulty: 6}
        - garou.roll: {who: J, pool: wits, social: yes}
          expect: {last.roll.difficulty: 7}
        """)


def test_a_pool_may_name_any_rating():
    play("""
        - garou.character: {name: J, rage: 4, courage: 1, skills: {juggling: 2}}
        - garou.roll: {who: J, pool: courage+gnosis+rage+willpower+juggling+rituals}
          expect: {last.roll.pool: 15, last.roll.rule: garou.pool}
        """)


def test_willpower_must_be_there_to_spend():
    play("""
        - garou.character: {name: J, willpower: 0}
        - garou.roll: {who: J, pool: 3, willpower: yes}
          refused: garou.pool
        - garou.roll: {pool: 3, willpower: yes}
          refused: garou.pool
        """)


def test_conscience_is_lost_unless_the_roll_succeeds():
    play("""
        - garou.character: {name: J, conscience: 2}
        - garou.sin: {who: J, dice: [7, 2]}
          expect: {last.roll.difficulty: 7, J.conscience: 2}
        - garou.sin: {who: J, dice: [6, 2]}
          expect: {J.conscience: 1}
        - garou.sin: {who: J, dice: [1]}
          expect: {last.roll.difficulty: 6, J.conscience: 0}
        - garou.sin: J
          expect: {last.roll.pool: 0, last.roll.outcome: failure, J.conscience: 0, J.gnosis: 3}
        """)


def test_courage_is_lost_unless_the_roll_succeeds():
    play("""
        - garou.character: J
        - garou.test_courage: {who: J, difficulty: 7, modifier: 1, dice: [2, 2, 2, 7]}
          expect: {J.courage: 3}
        - garou.test_courage: {who: J, difficulty: 7, dice: [6, 6, 6]}
          expect: {J.courage: 2}
        - garou.test_courage: {who: J, difficulty: 7, dice: [1, 1]}
          expect: {J.courage: 1}
        """)


def test_instincts_stand_in_for_the_mind_in_lupus():
    play("""
        - garou.character: {name: J, instincts: 4, rage: 6}
        - garou.roll: {who: J, pool: wits, dice: [1, 2]}
          expect: {J.instincts: 4}
        - garou.roll: {who: J, pool: instincts, dice: [1, 2, 2, 2]}
          expect: {J.instincts: 3}
        - set: {path: J.form, value: lupus, reason: a test}
        - garou.roll: {who: J, pool: strength, dice: [1, 2]}
          expect: {J.instincts: 3}
        - garou.roll: {who: J, pool: charisma+perception+stamina, dice: [1, 2, 2, 2, 2, 2, 2, 2]}
          expect: {last.roll.modifiers.0.rule: garou.instincts, last.roll.difficulty: 7}
        - expect: {J.instincts: 2}
        """)


@pytest.mark.parametrize(
    "action",
    [
        "provoke: {who: H, difficulty: 5}",
        "change: {who: H, form: crinos}",
        "fade: {who: H, gauntlet: 5}",
        "trait: {who: H, trait: claws}",
        "trance: {who: H, caern: Tor, purpose: absolve, span: 1 day}",
    ],
)
def test_a_human_has_none_of_the_curse(action):
    play(f"""
        - garou.character: {{name: H, kind: human, rage: 2, traits: {{claws: 1}}}}
        - garou.{action}
          refused: true
        - advance: 100 moons
          expect: {{last.roll_count: 0}}
        """)


def test_the_sheet_and_why_read_in_the_games_words():
    steps = """
        - garou.character: {name: J, rage: 7, traits: {Night Eyes: 2}, nature: Loner, renown: 2}
        - advance: {to: sunset, dice: [10, 2, 2]}
        """
    play(steps, log="log")
    sheet = " ".join(moonledger("state log J").split())
    for words in ("crinos, forced, not yet fed", "7 of 10", "Night Eyes 2", "Nature Loner"):
        assert words in sheet
    why = " ".join(moonledger("why log 2").split())
    for words in ("+5 the crescent moon", "+7 Rage", "12, capped at 10", "garou.overflow", "‡"):
        assert words in why
