import pytest

from support import moonledger, play

SEERS = ["shaman", "augur", "shaman_apprentice"]
OTHERS = ["wolf", "high_alpha", "priestess", "spiritbinder", "white_wolf", "pup"]


@pytest.mark.parametrize("rank", SEERS + OTHERS)
def test_only_seers_have_powers_and_omens(rank):
    seer = rank in SEERS
    play(
        f"""
        - pack.wolf: {{name: Ash, rank: {rank}}}
        - pack.power: {{who: Ash, power: mist walking}}
          refused: {"no" if seer else "pack.power"}
          expect: {{Ash.powers: [{"mist walking" * seer}]}}
        - pack.omen: {{who: Ash, text: A white raven}}
          refused: {"no" if seer else "pack.omen"}
        - pack.omen: {{who: Ash, text: A black swan, fake: yes}}
          refused: {"no" if seer else "pack.omen"}
        """
    )


def test_a_destined_pup_has_powers_but_no_omens():
    play(
        """
        - pack.wolf: {name: Acorn, rank: pup, destined: yes}
        - pack.power: {who: Acorn, power: far sight}
        - pack.power: {who: Acorn, power: mist walking}
          expect: {Acorn.powers: [mist walking, far sight]}
        - pack.omen: {who: Acorn, text: A white raven}
          refused: pack.omen
        - pack.promote: {who: Acorn, rank: beta}
        - pack.power: {who: Acorn, power: root speech}
          refused: pack.power
        """
    )


@pytest.mark.parametrize("command", ["replay {}", "why {} 2", "why {} 2 --json", "state {} --json"])
def test_players_cannot_tell_a_faked_omen_from_a_true_one(command):
    for fake in ("yes", "no"):
        omen = f"- pack.omen: {{who: Ash, text: A white raven, fake: {fake}}}"
        play("- pack.wolf: {name: Ash, rank: augur}", omen, log=fake)
    faked, true = (moonledger(f"{command.format(log)} --players") for log in ("yes", "no"))
    assert faked == true
    assert "is a fake" in moonledger("replay yes")
