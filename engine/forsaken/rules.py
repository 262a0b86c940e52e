"""The rulebook of Werewolf: The Forsaken. Each rule's numbers sit beside its ruling."""

from ..rules import rule

POOL = rule(
    "forsaken.pool",
    "Every d10 that shows 8 or more is a success, and five make an exceptional one. A 10 earns "
    "another die, as does a 9 under 9-again, and an 8 too under 8-again. A rote action rolls the "
    "pool's own failed dice a second time. Willpower buys three dice for a point. An untrained "
    "skill takes one die, or three if it is Mental.",
    base_game=True,
)
CHANCE = rule(
    "forsaken.chance",
    "With no dice left, roll one chance die. Only a 10 succeeds, and it earns no other die. A 1 "
    "is a dramatic failure, and stands even on a rote action.",
    base_game=True,
)
HEALTH = rule(
    "forsaken.health",
    "The track has Stamina + Size boxes. Once it is full, each point of bashing or lethal worsens "
    "the mildest wound by a step, and each point of aggravated takes that wound's place. A track "
    "of nothing but aggravated is death. When the track shrinks, its mildest wounds spill over "
    "and are suffered again.",
    base_game=True,
)
PENALTY = rule(
    "forsaken.penalty",
    "The wounded lose one die with two boxes empty, two dice with one, and three with none. Gauru "
    "ignores this, and so do rolls against toxins and Lunacy.",
    base_game=True,
)
REST = rule(
    "forsaken.rest",
    "Anyone but a werewolf mends a single wound at a time, the mildest: 15 minutes for bashing, "
    "2 days for lethal and a week for aggravated. The time runs from when that kind became the "
    "mildest, or from its last healing.",
    base_game=True,
)
FORM = rule(
    "forsaken.form",
    "Hishu has Perception +1. Dalu has Strength, Stamina and Size +1, Manipulation −1 and "
    "Perception +2. Gauru has Strength +3, Dexterity +1, Stamina and Size +2 and Perception +3. "
    "Urshul has Strength, Dexterity and Stamina +2, Size +1, Manipulation −1 and Perception +3. "
    "Urhan has Dexterity +2, Stamina +1, Manipulation and Size −1 and Perception +4. Gauru can "
    "be held for Hishu Stamina + Primal Urge turns, which `due` counts for the GM.",
    base_game=True,
)
URGE = rule(
    "forsaken.urge",
    "Primal Urge, from 1 to 10, holds up to 10, 11, 12, 13, 15, 20, 25, 30, 50 or 75 Essence. "
    "Tracking gains one die from Primal Urge 4, two from 6, three from 8 and four at 10. An "
    "onlooker's Lunacy roll loses two dice from Primal Urge 4, three at 8, four at 9 and five at "
    "10.",
    base_game=True,
)

HEAL_BASHING = rule(
    "forsaken.heal_bashing",
    "As each turn ends, a werewolf sheds as much bashing as she has Primal Urge. By the book it "
    "is 1, 1, 1, 2, 2, 3, 3, 4, 5 or 6, for Primal Urge 1 to 10.",
)
HEAL_LETHAL = rule(
    "forsaken.heal_lethal",
    "A werewolf sheds a point of lethal every minute, or by the book every 15. Each kind of wound "
    "has its own clock, and those for lethal and aggravated run from the first such wound.",
)
HEAL_AGGRAVATED = rule(
    "forsaken.heal_aggravated",
    "A werewolf sheds her oldest point of aggravated every day, or by the book every 4.",
)
ESSENCE = rule(
    "forsaken.essence",
    "Once a turn, a werewolf may spend one Essence so that the turn's healing goes to lethal "
    "wounds instead of bashing.",
)
GAURU = rule("forsaken.gauru", "Gauru sheds every bashing and lethal wound as each turn ends.")
SILVER = rule(
    "forsaken.silver",
    "Only silver and supernatural powers deal aggravated damage to a werewolf: from a mundane "
    "source it is lethal. Silver's lethal damage is aggravated too†. Wounds that roll over on a "
    "full track become aggravated whatever dealt them.",
)
TILT = rule(
    "forsaken.tilt",
    "A Tilt from an aggravated wound lasts until all of that wound has healed. One from damage "
    "that was taken as lethal lasts until no lethal remains.",
)
TOXIN = rule(
    "forsaken.toxin",
    "A werewolf's Primal Urge comes off the Toxicity of a poison or disease, and if none is left "
    "she need not roll. The victim rolls Stamina + Resolve − Toxicity, and takes the Toxicity as "
    "lethal damage, less one for each success†.",
)
LUNACY = rule(
    "forsaken.lunacy",
    "Watching a werewolf's lethal wounds close brings Lunacy on a human as Dalu would, in any "
    "form. He rolls Resolve + Composure + 2, less the dice that her Primal Urge takes†, and on a "
    "failure gains the Condition lunacy.",
)

FIRST_CHANGE = rule(
    "forsaken.first_change",
    "With the First Change a character becomes a werewolf, and 3‡ days on she regains any sense "
    "that she had lost. Until then it is of no use to her.",
)
SENSES = rule(
    "forsaken.senses",
    "Hishu and Dalu start with human senses, and Urhan, Urshul and Gauru‡ with a wolf's. A "
    "werewolf may switch at no cost in any form. A shift gives her the new form's own set, and "
    "recalls whatever was across the Gauntlet.",
)
PERCEPTION = rule(
    "forsaken.perception",
    "Perception is Wits + Composure, less any penalties. With wolf senses the form's bonus is "
    "added, darkness costs half (rounded down), and deprivation, faint or distant sound and fast "
    "motion cost nothing.",
)
HEARING = rule(
    "forsaken.hearing",
    "A wolf's ears carry a mile, or two kilometres, for each dot of Primal Urge. In a city, or "
    "with human senses, she hears only what is around her.",
)
SCENT = rule(
    "forsaken.scent",
    "A wolf's nose knows an acquaintance through any disguise, with no roll and as many successes "
    "as her Primal Urge. Wits + Primal Urge ties a werewolf to a scene, with no roll if he marked "
    "it. From close by, the same roll tells whether someone is a werewolf or Wolf-Blooded.",
)
BLOOD = rule(
    "forsaken.blood",
    "For one moon after a werewolf tastes living blood she knows just which way its owner lies, "
    "though not how far. Another taste of it renews the moon. Other blood ends the trail, and so "
    "does the quarry's death. Vampires' blood leaves no trail, and spirits have no blood.",
)
SHADOW = rule(
    "forsaken.shadow",
    "A werewolf may send any of her five senses over the Gauntlet, as an instant action or "
    "reflexively for one Essence. Without a Gift, a sense that is there is not here. Only her "
    "form's own set can cross. Perception across is at −3 in a city, −2 in a suburb, −1 in a "
    "village, 0 in wilderness and +2 at a locus†.",
)
SPLIT = rule(
    "forsaken.split",
    "While her senses are divided between the two worlds, Perception and concentration lose two "
    "dice, and wolf senses ease no penalty.",
)
TWILIGHT = rule(
    "forsaken.twilight",
    "A werewolf senses a spirit in Twilight from this side, and the Gauntlet makes no difference. "
    "If the spirit hides, the GM rolls a contest instead.",
)

TRAIL = rule(
    "forsaken.trail",
    "Tracking uses Survival in the wild and Streetwise in a city. The hunter adds the trail's "
    "strength (−3 to +3) and a werewolf's tracking bonus, and loses a die for each day that the "
    "trail had lain when she set out. Bleeding prey gives +1. Prey of Size 3 or less gives −1, of "
    "7 to 9 +1, and of 10 or more +2. A hopeless trail takes the prey's blood or a Gift. A death "
    "on either side loses the chase.",
)
UNCONTESTED = rule(
    "forsaken.uncontested",
    "Unwary prey is tracked with one roll, Wits + skill less the prey's skill. A success finds it "
    "in the time that the GM set; an exceptional one either halves that time or gives the "
    "Condition invisible_predator. A failure loses it, though she may start again, and a dramatic "
    "one also gives the Condition lost_tracker.",
)
CONTESTED = rule(
    "forsaken.contested",
    "Against wary prey the hunter has her Wits in spoor, and must reach his Resolve + skill. They "
    "roll after an hour for each mile between them: she Wits + skill + the Perception bonus of "
    "the form that she spent most of that time in, and he Resolve + skill. Whoever has more "
    "successes scores.",
)
SPOOR = rule(
    "forsaken.spoor",
    "A score moves spoor by one, or by two if exceptional: up for the hunter, down for the prey. "
    "If it rises and meets the need, he is found; if it falls to 0, he escapes. Ending the chase "
    "with an exceptional roll gives her invisible_predator, or him untraceable. A dramatic "
    "failure ends nothing, but gives her lost_tracker, or him easy_prey.",
)
BEAT = rule(
    "forsaken.beat",
    "If hunter and prey both fail, each has until the next rolls to turn that failure into a "
    "dramatic one, and take a Beat for it.",
)
COLD = rule(
    "forsaken.cold",
    "A contested trail loses one spoor every 24 hours in mild weather, 12 in dry, 6 in snow, 3 in "
    "light rain and 1 in heavy rain, or as often as the GM says. When the weather turns, what has "
    "faded of the next spoor stays faded. Spoor fades before rolls at the same instant, and with "
    "none left the trail is lost.",
)
