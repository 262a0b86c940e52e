import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from moonledger.ui.blocks import Heading, Line, Tale
from moonledger.ui.markup import GAP, SITES
from moonledger.ui.posts import posts
from support import moonledger, moonledger_json

MARKUP = [
    *"*_`~|[]()<>#-+=\\&!@^. \n", "a", "é", "1", "**", "__", "[b]", "[/i]", "[/list]", "<b>",
    "&lt;", "@everyone", "<@12>", "\x1b[2J", "](x)", "---",
]  # fmt: skip
texts = st.lists(st.sampled_from(MARKUP), min_size=1).map("".join).filter(str.strip)


def posted(*words):
    return moonledger_json("post", "game", *words)["posts"]


def topics(moon):
    """A chapter's lines, by their headings."""
    [text] = posted("--moon", moon)
    paragraphs = (paragraph.splitlines() for paragraph in text.split("\n\n"))
    return {lead.split("**")[1]: [each[2:] for each in lines] for lead, *lines in paragraphs}


def test_a_ruling_shows_its_dice_and_modifiers_in_each_markup(game):
    game.do("pack.hunt", prey="elk", hunters="Ash,Elan", tactics=True, dice=[5])
    assert posted("10", "--format", "bbcode") == [
        "[b]Entry 10:[/b] Fire hunts elk with Ash and Élan. "
        "[i](rolled 5 against 5; typed dice)[/i]\n"
        "[list]\n"
        "[*]The elk is caught: Fire gains 2 food, and has 2 this moon.\n"
        "[*][b]Fire's 1d6:[/b] 5, typed at the table\n"
        "[*][b]Modifiers:[/b] −1 fewer than three hunters (pack.hunt), "
        "+1 good tactics (pack.hunt)\n"
        "[/list]"
    ]
    assert moonledger("post game last").startswith("**Entry 10:** Fire hunts elk with Ash and Élan")


def test_a_range_takes_in_both_ends(game):
    assert re.findall(r"Entry (\d+)", moonledger("post game --from 3 --to 5")) == ["3", "4", "5"]
    assert len(re.findall("Entry", moonledger("post game"))) == 9


def test_the_roster_lists_each_pack_and_its_wolves(game):
    text = moonledger("post game --allegiances --format discord")
    assert re.search(
        r"\*\*Fire\*\*.*Ash.*alpha.*player 1.*O'Hara Longfang.*\*\*Frost\*\*.*Pip", text, re.S
    )
    assert "|" not in text


@pytest.mark.parametrize("words", ["3 --moon 1", "--moon 2", "--moon 0", "99", "--roster --to 3"])
def test_what_cannot_be_posted_is_an_error(game, words):
    assert "Error" in moonledger(f"post game {words}", status=2)


def test_a_chapter_tells_its_moon_by_topic(game):
    game.do("pack.hunt", prey="bison", hunters="Fire", dice=[6])
    game.do("pack.hunt", prey="elk", hunters="Fire", dice=[1, 2])
    game.do("pack.hunt", prey="boar", hunters="Fire", dice=[6])
    game.undo(reason="posted twice")
    game.do("set", path="Ridge.holder", value="none", reason="a flood")
    game.do("advance", to="moon_end")
    game.do("pack.cull", who="O'Hara Longfang")
    first, second = topics(1), topics(2)
    assert first["Hunts"] == [
        "Fire makes 2 hunts: it catches bison, and misses elk.",
        "Frost makes no hunt.",
    ]
    assert first["Hunger"] == [
        "Fire ends the moon fed, on 3 food.",
        "Frost ends the moon starving, on 0 food.",
    ]
    assert "Fire ends the moon with Ford, and owes 1 death." in first["Land"]
    assert first["Healing"] == ["Élan is whole again."]
    assert first["Ranks due"] == ["Pip is old enough for a new rank."]
    assert first["Entry 13:"] == ["Reason: posted twice"]
    assert first["Entry 14:"] == ["Reason: a flood"]
    assert "Deaths" not in first
    assert list(second) == ["Moon 2, so far", "Deaths", "Keep these"]


def test_a_gathering_belongs_to_the_moon_that_it_opens(game):
    game.do("advance", span="3 moons")
    held = {moon: " ".join(topics(moon).get("At the Summit", [])) for moon in (1, 2, 3, 4)}
    assert [moon for moon in held if "howling" in held[moon]] == [3]
    assert [moon for moon in held if "divining" in held[moon]] == [4]
    assert [len(topics(moon).get("Hunger", [])) for moon in held] == [2, 2, 2, 0]


def test_a_correction_is_in_the_chapter_that_it_changed_and_the_one_it_was_made_in(game):
    game.do("pack.hunt", prey="elk", hunters="Fire", dice=[4])
    game.do("advance", span="2 moons")
    game.amend(10, tactics=True, reason="a good plan", yes=True)
    assert "Reason: a good plan" in topics(1)["Entry 12:"]
    assert "Reason: a good plan" in topics(3)["Entry 12:"]
    assert re.findall(r"\*\*Entry (\d+)", moonledger("post game 12")) == ["12", "10", "11"]


def test_a_chapter_tells_other_systems_as_story(game):
    game.do("garou.character", name="Mara")
    assert "**Entry 10:** Mara" in moonledger("post game --moon 1")


def test_a_chapter_ends_with_a_link_that_the_ledger_holds(game):
    link, commitment = (line.split()[-1] for line in topics(1)["Keep these"])
    game.do("note", text="later")
    assert game.for_players().verify(link).ok
    assert commitment == game.commitment


@pytest.mark.parametrize("words", ["", "--moon 1", "--roster", "last", "--from 9"])
def test_secrets_change_no_post(game, words):
    before = moonledger(f"post game {words}")
    game.do("pack.wolf", name="Ghost", pack="Fire", secret=True)
    game.do("note", text="a plot", secret=True)
    game.undo(reason="no plot")
    assert moonledger(f"post game {words}") == before
    assert game.seed not in before


def test_posts_split_between_entries_at_the_sites_limit(game):
    for number in range(70):
        game.do("note", text=f"{number} {'howl ' * 180}end")
    for markup, limit in (("discord", 2_000), ("bbcode", 60_000)):
        texts = posted("--format", markup)
        assert len(texts) > 1
        assert all(len(text) <= limit and text.count("howl ") % 180 == 0 for text in texts)
        assert re.findall(r"“(\d+)", "".join(texts)) == [str(each) for each in range(70)]
    assert " post 2 of 2 " in moonledger("post game --format bbcode")


@pytest.mark.parametrize("markup", ["discord", "bbcode"])
@pytest.mark.parametrize("word", ["howl ", "*", "🐺", "@a["])
def test_one_entry_too_long_for_a_post_is_cut_and_loses_nothing(game, word, markup):
    game.do("note", text=word * 2_000, reason=word * 2_000)
    texts = posted("last", "--format", markup, "--limit", 2_000)
    assert all(len(text.encode("utf-16-le")) <= 4_000 for text in texts)
    assert all(text.count("[list]") == text.count("[/list]") for text in texts)
    kept = {"*": r"\*" if markup == "discord" else "*", "@a[": "@", "howl ": "howl"}.get(word, word)
    assert "".join(texts).replace("[*]", "").count(kept) == 4_000


@given(texts)
def test_users_text_reads_back_as_itself_from_markdown(text):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for markup in ("markdown", "discord"):
        [post] = posts([Heading(text), Line(text, aside=text)], SITES[markup])
        shown = text.replace("\n", " ").replace("\x1b", r"\x1b")
        bare = html.escape(shown.strip(), quote=False)
        aside = html.escape(shown, quote=False)
        assert reader.render(post).replace(GAP, "") == (
            f"<p><strong>{bare}</strong></p>\n<ul>\n<li>{bare} <em>({aside})</em></li>\n</ul>\n"
        )
        assert not re.search(r"@\w|<[@#]", post)


@given(texts)
def test_users_text_makes_no_tag_or_mention_in_bbcode(text):
    [post] = posts([Tale(1, "", [Line(text)])], SITES["bbcode"])
    assert re.findall(r"\[[/*\w]|<[/\w]|@\w|\x1b|\n", post) == ["[b", "[/"]


@pytest.mark.parametrize("markup", SITES)
def test_ordinary_words_stay_clean(game, markup):
    text = "O'Hara (the half-blind) wins 3-1: well done, Zoë & Ash! See pack.natural_one, #4."
    game.do("note", text=text, ref="https://forum.example/t/_elk_?p=3#p3")
    post = moonledger("post", "game", "last", "--format", markup)
    assert text in post
    assert "https://forum.example/t/_elk_?p=3#p3" in post
