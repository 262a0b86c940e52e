"""The rulebook of the Rots. Each rule's numbers and settings sit beside its ruling."""

from ..rules import rule

POOL = rule(
    "rot.pool",
    "Every d10 that meets the difficulty, which is never under 2, is a success, and every 1 takes "
    "one away. A roll botches if it shows a 1 and no die succeeded. Past 10, the dice face 10 and "
    "need a success for each point over. A point of Willpower buys a success that 1s cannot "
    "cancel, but an empty pool always fails.",
    base_game=True,
)
POINTS = rule(
    "rot.points",
    "She can spend only the points that she has. Willpower comes back up to its permanent rating, "
    "and Pathos up to 10.",
    base_game=True,
)
UPKEEP = rule(
    "rot.upkeep",
    "Holding decay off takes 1‡ Willpower, or twice as much of a Spectre's Being: every 3 days‡ "
    "in a fresh body, 7‡ in a rotting one and 14‡ in a rotten one, counted from the last payment. "
    "Autopay pays on the day, but never with her last point.",
)
DECAY = rule(
    "rot.decay",
    "Upkeep can wait a day for each dot of Stamina. Then the body sinks from fresh (6 Health "
    "levels) to rotting (5, and −1 Dexterity) to rotten (4, with −1‡ Strength, −2‡ Dexterity and "
    "−1‡ Stamina), though no attribute drops under 1. It sheds its mildest wounds if they no "
    "longer fit. After rotten it is spent and worthless: it never moves, heals or needs upkeep "
    "again.",
)
DAMAGE = rule(
    "rot.damage",
    "Damage dice face difficulty 6 on a fresh body, 7 on a rotting one and 8 on a rotten one, but "
    "6 if the damage is aggravated. Their 1s cancel nothing†. Bullets, arrows and other "
    "projectiles only bash a corpse; a shotgun at close range is lethal.",
)
SOAK = rule(
    "rot.soak",
    "She soaks damage with Stamina and armour at difficulty 6, and 1s cancel nothing†. Only "
    "armour soaks aggravated damage. What is left of bashing is halved, rounded down.",
)
CORPUS = rule(
    "rot.corpus",
    "She loses a Corpus with every Health level. Spiritual damage, as from Castigate, Usury or "
    "Thorns, cannot be soaked, and passes the body by to take Corpus alone.",
)
OVERKILL = rule(
    "rot.overkill",
    "At no Health she is incapacitated. Any further damage leaves her below that and comes out of "
    "Corpus, unless it is the excess of the very bashing blow that felled her, which is free.",
)
KNOCKOUT = rule(
    "rot.knockout",
    "Once incapacitated or below, she cannot move until a level heals, and is senseless for a "
    "turn for each dot of her original Stamina. Any blow that costs an immobile Rot Corpus starts "
    "that count again. When she comes to, Pathos and Arcanoi are hers to use.",
)
PENALTY = rule(
    "rot.penalty",
    "Her actions lose a die for each aggravated wound, even the last die. No other wound slows "
    "her.",
)
LIMBS = rule(
    "rot.limbs",
    "A lethal blow severs a limb for every Health level that it takes after the first. The GM may "
    "say which; otherwise the left arm goes, then the right arm, the left leg and the right leg. "
    "Any difficulty that this adds is for the GM to set.",
)
HEAD = rule(
    "rot.head",
    "An attack on the head is at +2 difficulty, unless she is immobile. If it ends up doing "
    "damage, and as much as three quarters of her remaining Health, the brain is destroyed "
    "however much Corpus she has.",
)
EXERTION = rule(
    "rot.exertion",
    "After every Strength or Stamina action in a scene but her first, she rolls Stamina at one "
    "less than its difficulty. If she fails, the action's successes come back on her as bashing "
    "damage, or as lethal on a botch, and are soaked like any blow.",
)
SIGHT = rule(
    "rot.sight",
    "Dead eyes add 1 to the difficulty of Lifesight and Deathsight. Only a Medium can see the "
    "Shadowlands or the Tempest through them.",
)
ANIMATE = rule(
    "rot.animate",
    "For a Pathos each, severed limbs that are whole and in her sight obey her for the scene, if "
    "she is awake and not below incapacitated. They act at +2 difficulty, all but the head. A "
    "limb gets her whole pool, or the share that she gives it if she does anything else.",
)
HEAL_BASHING = rule(
    "rot.heal_bashing",
    "A fresh body heals bashing for a Pathos a level. A rotting or rotten one mends a level every "
    "turn unbidden, starting the turn after she comes to.",
)
HEAL_LETHAL = rule(
    "rot.heal_lethal",
    "A lethal level takes two Pathos to heal in a fresh body, and one in a rotting body. In a "
    "rotten body it is free, but only one heals in a turn.",
)
PARTS = rule(
    "rot.parts",
    "No lethal or aggravated wound heals while a limb is missing. She may put back her own, or "
    "take one from a corpse that is just as decayed.",
)
HEAL_CORPUS = rule(
    "rot.heal_corpus", "Each Pathos restores a Corpus, but never more than she started with."
)
SLUMBER = rule(
    "rot.slumber",
    "After eight hours in touch with a Fetter she rolls Stamina† at difficulty 9; if hurt or "
    "woken sooner, she rolls nothing. A Slumber is for Corpus or for Health, and each success "
    "heals a point or a level, the mildest wound first. With an aggravated wound, a Slumber for "
    "Health heals one such level instead, for 3 Pathos if fresh, 2 if rotting or 1 if rotten, "
    "which she needs before she lies down.",
)
USURY = rule(
    "rot.usury", "By Usury one Rot can give another Corpus, or take it. Health is never touched."
)
DOWNTIME = rule(
    "rot.downtime",
    "Time spent idle or immobile, outside Slumber, is downtime. Exertion or a scene that the GM "
    "starts ends her idleness. In downtime her Shadow rolls at −1‡ difficulty, and gains one‡ "
    "Angst for every day‡ that passes without a break.",
)
ANGST = rule(
    "rot.angst",
    "Every ten Angst harden into a permanent one. The tenth permanent Angst makes her a Spectre, "
    "with Being for Willpower and no more Angst to gain; if her body is worthless then, it gets "
    "up as a Shambler.",
    base_game=True,
)
CATHARSIS = rule(
    "rot.catharsis",
    "A Shadow whose Angst exceeds her permanent Willpower may spend a point and roll what is "
    "left. She answers with permanent Willpower, both at difficulty 6. If it gets more successes, "
    "it rules her for the scene.",
    base_game=True,
)
PASSION = rule(
    "rot.passion",
    "Each success on a Dark Passion's dice, at difficulty 6, feeds the Shadow one Angst.",
    base_game=True,
)
THORN = rule(
    "rot.thorn",
    "Inside a corpse the Shadow can make nothing real, so Tainted Relic, Shadowed Face, Death's "
    "Sigil, Pure Relic and Psyche Sigil fail. A Shadow Familiar cannot leave the Shadowlands, and "
    "Dark Allies need Shroudrending to come. Any other Thorn works, and does spiritual damage.",
)
HARROWING = rule(
    "rot.harrowing",
    "She is torn from the corpse into a Harrowing when her Corpus runs out, her brain is "
    "destroyed, she spends her last Willpower, or a Fetter or Passion loses its last dot. It is a "
    "Destruction Harrowing when aggravated damage takes her last Corpus or all her Health levels, "
    "when she squanders that Willpower, or when no Passion is left. Afterwards she returns by a "
    "Fetter in the Shadowlands, or else in the Tempest.",
)
VOID = rule(
    "rot.void",
    "Spectres are not Harrowed. One who runs out of Corpus or Being, or whose brain is destroyed, "
    "goes to the Void.",
)
