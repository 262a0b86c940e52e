"""A long campaign of all five systems: the same cast, day after day, to any number of events."""

from itertools import cycle

from moonledger.engine import MoonledgerError
from moonledger.engine.campaign import opening
from moonledger.engine.forms import Draft
from moonledger.engine.game import Game
from moonledger.events.writing import Scribe

CAST = """
pack.found Earth element=earth
pack.found Ice element=ice
pack.wolf Ash pack=Earth rank=alpha
pack.wolf Birch pack=Earth rank=shaman
pack.wolf Clay pack=Earth
pack.wolf Dusk pack=Earth
pack.wolf Frost pack=Ice rank=chief
pack.wolf Rime pack=Ice
pack.territory Ford holder=Earth
pack.territory Oakwood holder=Earth
forsaken.character Tala wits=3 stamina=3 skills.survival=3 primal_urge=2
forsaken.character Bram wits=2 stamina=4
garou.character Ulf gnosis=5 rage=1
garou.character Signy gnosis=4 rage=2
rot.character Mort strength=3 stamina=3 willpower=8
wfrp.character Elsa wounds=14 channelling=48 seer=yes
wfrp.character Otto strength=55 pray=55
"""

DAY = """
pack.hunt elk hunters=Earth tactics=yes
pack.hunt salmon hunters=Frost,Rime
pack.injure Ash level=none
pack.injure Birch level=none
pack.injure Clay level=none
pack.injure Dusk level=none
pack.injure Frost level=none
pack.injure Rime level=none
forsaken.roll wits+survival+1 who=Tala
forsaken.shift Bram form=urshul
forsaken.perceive Bram darkness=2
forsaken.damage Tala amount=2 kind=lethal
forsaken.damage Bram amount=3 kind=bashing
forsaken.shift Bram form=hishu
garou.roll strength+brawl who=Ulf
garou.calm Ulf
garou.feed Ulf
garou.revert Ulf
garou.calm Signy
garou.feed Signy
garou.revert Signy
rot.regain Mort willpower=1 pathos=2
rot.roll Mort pool=perception+alertness
rot.damage Mort kind=bashing amount=2
rot.heal Mort kind=bashing
rot.heal Mort kind=corpus
wfrp.test strength who=Otto difficulty=average
wfrp.damage Otto target=Elsa base=3
wfrp.treat Elsa wounds=4
wfrp.prepare Elsa
wfrp.reading Elsa question=Will_it_rain truth=no
wfrp.summon Otto
roll 2d6+1
note The day ends quietly.
advance 1 day
"""


def drafts(script):
    return [
        Draft.from_words(name, words)
        for name, *words in map(str.split, script.strip().splitlines())
    ]


def entries(seed="a long campaign"):
    """Endless play. Whatever the rules refuse on some day is passed over."""
    game = Game.opening(opening(seed))
    for draft in drafts(CAST):
        yield game.play(draft).entry()
    for draft in cycle(drafts(DAY)):
        try:
            yield game.play(draft).entry()
        except MoonledgerError:
            continue


def write(path, events, seed="a long campaign"):
    """A log of the cast, and at least so many events."""
    scribe = Scribe()
    with path.open("wb") as file:
        file.write(scribe.line(opening(seed)))
        for entry in entries(seed):
            file.write(scribe.line(entry))
            events -= len(entry.events)
            if events <= 0 and entry.number >= len(CAST.strip().splitlines()):
                return
