"""The rulebook of the wolf-pack game. Each rule's numbers and settings sit beside its ruling."""

from ..rules import rule

PREY = rule(
    "pack.prey",
    "Each prey has its food and its target: salmon and squirrel give 0.25 on a 2, beaver and "
    "rabbit 0.5 on a 3, deer and boar 1 on a 4, elk 2 on a 5, and bison 3 on a 6.",
)
HUNT = rule(
    "pack.hunt",
    "Living wolves of one pack hunt with a single d6. Four or more hunters add 1, and one or two "
    "take 1. Good tactics, an Earth pack and a fed pack each add 1; a Lightning pack and a "
    "starving pack each take 1. Injuries make no difference.",
)
MISHAP = rule(
    "pack.mishap",
    "When a hunt's die shows 1, a random hunter takes a bite's wound. The prey is still caught if "
    "the total is enough.",
)
HUNGER = rule(
    "pack.hunger",
    "A moon's food decides the next moon: over 2 is fed, exactly 2 is stable, under 2 is "
    "starving. No food is kept. Packs start out stable.",
)
MARK = rule(
    "pack.mark",
    "It takes three living wolves of one pack to mark disputed land, which is theirs until "
    "another pack marks it. Land that another pack holds must first be won from its wolves in a "
    "battle that moon, unless the GM rules it undefended.",
)
LEASE = rule(
    "pack.lease",
    "Royal preserves are never marked. The High Alpha leases one to a single pack, for a price, "
    "until the moon ends.",
)
LAND = rule(
    "pack.land",
    "When a moon ends, a pack with no land owes two deaths, and a pack with one territory or "
    "preserve owes one. Ice and Lightning packs never owe any, and nor does a pack with no "
    "wolves.",
)
TOLL = rule(
    "pack.toll",
    "A pack has the next moon to pay its deaths, with wolves that the GM names. When that moon "
    "ends the die picks the rest from its roster, sparing players' wolves while any others are "
    "left.",
)
ATTACK = rule(
    "pack.attack",
    "A bite needs a 4, and wounds. Magic needs a 5 and a vicious bite a 6; each wounds severely.",
)
MAGIC = rule(
    "pack.magic",
    "Attacking with magic is for a shaman, priestess, spiritbinder or white wolf, and for a wolf "
    "whom the GM has approved.",
)
RANK = rule(
    "pack.rank",
    "Rank counts in battle: High Alpha and chief +3, alpha and thane +2, beta and enforcer +1, "
    "epsilon −1, gamma and omega −2, pup −3. Other ranks add nothing.",
)
BREED = rule(
    "pack.breed",
    "Breed counts in battle: grizzly +3, mountain lion +2, coyote −1, fox −2. A true wolf has +1 "
    "in an Ice or Lightning pack, and −1 in an Earth pack.",
)
EDGE = rule(
    "pack.edge",
    "In battle, being fed, good tactics and fighting at the home camp each add 1. Starving takes "
    "1. A slight injury takes 1, being injured 2, and a severe injury 3.",
)
ROUND = rule(
    "pack.round",
    "A round's moves all happen at once. Retreats come first, then attacks as they were declared, "
    "each with the modifiers that held when the round began, so a wolf who is killed still "
    "strikes. A wolf with no move does nothing.",
)
RETREAT = rule(
    "pack.retreat", "Retreating takes a wolf out of the battle. Attacks on it miss, with no roll."
)
MERCY = rule("pack.mercy", "A blow that would kill in the first round leaves the wolf severe.")
VICTORY = rule(
    "pack.victory",
    "When every wolf of a side has retreated or died, the battle is over, and the other side wins "
    "if it has anyone left. A Challenge has one wolf a side, and to retreat from it is to "
    "surrender.",
)
WOUND = rule(
    "pack.wound",
    "A wound leaves an unhurt or slightly hurt wolf injured, and an injured wolf severe. A severe "
    "wound leaves any of them severe. Either kills a wolf who is severe already.",
)
HEAL = rule(
    "pack.heal",
    "When a moon ends, a severe wolf recovers to injured, and any lesser injury is gone.",
)
AGE = rule(
    "pack.age",
    "Living wolves grow a moon older when a moon ends. From 6‡ moons, a pup is due a new rank.",
)
GATHERING = rule(
    "pack.gathering",
    "The packs meet at the Summit. At a howling, every third moon, the alphas report on the moon "
    "past, the High Alpha speaks and all howl. At a divining, every fourth, shamans and "
    "apprentices induct newcomers and review the packs' health and visions, and the augur leads "
    "the prayer.",
)
POWER = rule(
    "pack.power",
    "The GM may grant a power to a shaman, an augur, a shaman's apprentice, or a pup who is "
    "destined to become one.",
)
OMEN = rule(
    "pack.omen",
    "With the GM's leave, a shaman, an augur or a shaman's apprentice may find an omen or fake "
    "one. Players are never told which. Omens are not prophecies.",
)
