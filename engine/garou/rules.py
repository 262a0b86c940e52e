"""The rulebook of the cursed werewolves. Each rule's numbers and settings sit beside its ruling."""

from ..rules import rule

POOL = rule(
    "garou.pool",
    "Roll d10s against a difficulty, which is never under 2. Each die that meets it is a success, "
    "each 1 takes a success away, and a 10 is just a success. When the 1s outnumber the successes "
    "the roll is a botch. A point of Willpower buys one success that no 1 can take, which rules "
    "out a botch. With no dice the roll fails, Willpower or not.",
    base_game=True,
)
OVERFLOW = rule(
    "garou.overflow",
    "Past 10, the difficulty stays at 10 and the excess is the number of successes needed: one "
    "at 11, two at 12.",
)
VIRTUES = rule(
    "garou.virtues",
    "The Virtues are Conscience, Instincts and Courage, each from 0 to 5†. Gnosis can rise only "
    "as far as Conscience and Instincts together. With more Conscience than Instincts a character "
    "leans human, with less he leans wolf, and otherwise he is balanced.",
)
RAGE = rule(
    "garou.rage",
    "The GM gives and takes Rage, from 0 to 10‡. Social rolls are harder by one for each point of "
    "Rage beyond the Willpower that he has left.",
)
MOONRISE = rule(
    "garou.moonrise",
    "At each sunset a werewolf rolls Gnosis. The difficulty is his Rage, plus 4 under a new moon, "
    "5 under a crescent, 6 under a half, 7 under a gibbous and 8 under a full. If he succeeds he "
    "has control, and nothing can force a change before sunrise. If he fails he goes straight "
    "from homid to crinos‡; any other form he keeps, but it counts as forced. A botch also throws "
    "him into a frenzy.",
)
PROVOKED = rule(
    "garou.provoked",
    "A werewolf in the grip of strong emotion rolls Gnosis as at sunset, with the GM's difficulty "
    "in place of the moon. Success gives no lasting control.",
)
HOLD = rule(
    "garou.hold",
    "When a failure, but not a botch, has just forced him out of homid, a point of Willpower puts "
    "the change off for an hour. He may pay again each time that it comes. Within the hour a "
    "sunset calls for no roll. Nor does a provocation, which takes another point and restarts "
    "the hour, or changes him if he has none.",
)
SLEEP = rule(
    "garou.sleep",
    "A werewolf who is asleep, in a trance or under a ward does not roll at sunset, but rolls as "
    "soon as that shelter ends if it is still night. Drugged or enchanted sleep puts him back in "
    "homid. Asleep or in a trance he cannot roll, change, feed or be provoked.",
)
FLESH = rule(
    "garou.flesh",
    "Short of induced sleep, the way back to homid is to eat warm, living flesh after leaving it. "
    "He can then return with no roll and no strain.",
)
CHANGE = rule(
    "garou.change",
    "To change at will he spends a Rage and rolls Courage against 6 plus his strain. Each step "
    "along homid, glabro, crinos, hispo, lupus† takes a turn, and each spare success saves one. "
    "On a failure the pain is too much, and he stays as he is. On a botch the change is instant, "
    "and he rolls for frenzy.",
)
STRAIN = rule(
    "garou.strain",
    "Every attempt to change at will leaves one strain, once it has been rolled. Strain falls by "
    "one for each whole 24 hours after the latest attempt.",
)
FRENZY = rule(
    "garou.frenzy",
    "Roll Rage against 8 under a new moon, 7 under a crescent, 6 under a half, 5 under a gibbous "
    "and 4 under a full, or one lower in crinos. Four successes are a frenzy, which only the GM "
    "ends.",
    base_game=True,
)
INSTINCTS = rule(
    "garou.instincts",
    "In lupus he rolls Instincts in place of any social or mental attribute. Botching a pool with "
    "Instincts in it costs a dot of Instincts. One who takes lupus with no Conscience is slipping, "
    "and may never be human again.",
)
CONSCIENCE = rule(
    "garou.conscience",
    "A kill, or any other heinous act, calls for a Conscience roll against 5 plus Conscience. "
    "Anything but success costs a dot.",
)
COURAGE = rule(
    "garou.courage",
    "The GM may test Courage, at any difficulty. Anything but success costs a dot.",
)
TRAIT = rule(
    "garou.trait",
    "To use a Fetch Trait, whose level must not pass his Gnosis, he rolls Gnosis against that "
    "level plus Rage. He gains a Rage if he fails. After a botch he gains a Rage, resists a forced "
    "change as at sunset unless he has control, and rolls for frenzy unless he is in one. "
    "Resisting that change gives no control.",
)
FADE = rule(
    "garou.fade",
    "To cross into the Umbra or out of it, he rolls Gnosis against the Gauntlet where he stands.",
)
BITE = rule(
    "garou.bite",
    "A human who lives through a metis's bite rolls Stamina + Survival against 10, less the "
    "Medicine of a helper who has equipment. Success is recovery, and a botch makes a new "
    "werewolf. After a failure the victim rolls again, unaided, against 9: success is a quiet "
    "death, a botch a violent one, and failure a lifelong madness, by turns gentle as a pup and "
    "furious.",
)
GHOST = rule(
    "garou.ghost",
    "Each human whom a werewolf kills, or who dies violently of his bite, becomes a furieux "
    "visiere and haunts him. All of them go free when he dies.",
)
HAUNT = rule(
    "garou.haunt",
    "A ghost taunts whenever it likes, but attacks only a werewolf who is alone. The GM narrates "
    "the harm, which is ordinary and never fatal. After an attack the ghost is gone for 3‡ days.",
)
TRANCE = rule(
    "garou.trance",
    "The hunger eases at a caern, and there a werewolf can spend days in a trance. It is the only "
    "way to be absolved of his ghosts, gain a dot of Gnosis or learn a Fetch Trait. When its span "
    "has passed the GM rules on it: in triumph he gains what he sought, in retreat nothing, and "
    "otherwise his guilt is the death of him.",
)
