"""What the GM and the players read about a Rot."""

from support import moonledger, play


def test_the_sheet_shows_wounds_withering_and_debt():
    play(
        """
        - rot.character: {name: Bob, decay: rotting, dexterity: 3, autopay: no}
        - rot.damage: {who: Bob, kind: lethal, amount: 2, dice: [2, 2]}
        - rot.damage: {who: Bob, kind: aggravated, amount: 1}
        - advance: 7 days
        """,
        log="game.jsonl",
    )
    sheet = " ".join(moonledger("state game.jsonl Bob").split())
    assert "Health [*][X][X][ ][ ] 2 of 5 left" in sheet
    assert "Lost limbs left arm" in sheet
    assert "After decay Dexterity 2" in sheet
    assert "owed; the body decays at 2000-01-10 09:00" in sheet


def test_why_owns_up_to_the_stand_ins():
    play("- rot.character: Bob", "- advance: 3 days", log="game.jsonl")
    why = " ".join(moonledger("why game.jsonl 2").split())
    assert "rot.upkeep.cost 1" in why
    assert "A stand-in" in why


def test_players_hear_nothing_of_a_secret_rot():
    play(
        """
        - rot.character: {name: Lurker, secret: yes, willpower: 1, angst: 2}
        - rot.pace: {who: Lurker, pace: idle}
        - scene: The chase
        - rot.catharsis: {who: Lurker, dice: [9, 2]}
        """,
        log="game.jsonl",
    )
    assert "Sunrise" in moonledger("due game.jsonl")
    assert "Nothing is due" in moonledger("due game.jsonl --players")
    moonledger("do game.jsonl advance 1 week")
    assert "Lurker's Shadow lets go" in moonledger("replay game.jsonl")
    assert "Lurker" not in moonledger("replay game.jsonl --players")
