"""The Warhammer house rules. Each rule's numbers and settings sit beside its ruling."""

from ..rules import rule

TEST = rule(
    "wfrp.test",
    "A test is a d100 that succeeds at or under its target. Its Success Levels (SL) are the tens "
    "of the target minus the tens of the roll, so a near thing is +0 or −0. A roll of 1 to 5 "
    "always succeeds, at +1 or better, and 96 to 100 always fails, at −1 or worse. A double, or "
    "100, makes a success a critical and a failure a fumble.",
    base_game=True,
)
DIFFICULTY = rule(
    "wfrp.difficulty",
    "Difficulty moves the target: very easy +60, easy +40, average +20, challenging 0, difficult "
    "−10, hard −20 and very hard −30.",
    base_game=True,
)
CHANNELLING = rule(
    "wfrp.channelling",
    "A caster gathers the SL of each Channelling test into a total, which stops at 0. The spell "
    "is complete at its Casting Number, or on a critical, which brings a minor miscast. A fumble, "
    "or a failed roll that ends in 0, loses it whatever the total and brings a major miscast. The "
    "caster may also release it. Miscasts are the GM's to roll.",
    base_game=True,
)
BLEEDING = rule(
    "wfrp.bleeding",
    "Every level of Bleeding costs a Wound a round. A bleeder who begins a round with no Wounds "
    "rolls a d100 instead: up to 10 for each level is death, and any other double stops one level.",
    base_game=True,
)
BLOOD = rule(
    "wfrp.blood",
    "A caster may spend Wounds on a Channelling test: every whole 2 of her own, and every whole 4 "
    "of a victim's, add 1 SL to her total. Armour is no help, and nobody can give more Wounds "
    "than they have. A failed test is still a failure.",
)
BLOOD_PRICE = rule(
    "wfrp.blood_price",
    "When a channelling ends, everyone who gave it 2 Wounds or more tests Toughness, the caster "
    "first. The test is average for 2 Wounds, challenging for 4, difficult for 6, hard for 8 and "
    "very hard for 10 or more. Whoever fails gains a level of Bleeding.",
)
DHAR = rule(
    "wfrp.dhar",
    "The first Wound that a caster spends, even for no bonus, marks her with Dhar, the dark magic "
    "that licensed wizards condemn.",
)
CHAOS = rule(
    "wfrp.chaos",
    "A caster whose blood earns a bonus may invoke Chaos before her test. If a d100 falls under "
    "her Corruption, the bonus is doubled. Doubled or not, she then gains 1d10 Corruption.",
)
DAMAGE = rule(
    "wfrp.damage",
    "A hit takes Wounds equal to its weapon's or spell's damage plus SL minus armour, and never "
    "fewer than 0†. No Strength, Toughness or Willpower Bonus counts. Instead, Strength over 50 "
    "adds 1 to a weapon, and Willpower over 50 adds 1 to a spell that would have had the Bonus.",
)
READING = rule(
    "wfrp.reading",
    "A seer, who has a precognitive talent and a fortune-telling skill, may put one question a "
    "calendar day to the cards. She needs a fitting place, and must prepare before each reading. "
    "The answer is yes, no or maybe.",
)
CARDS = rule(
    "wfrp.cards",
    "The seer and then the GM are dealt three cards from one deck of 52, counting 2 to 14, and "
    "the GM picks an answer at random. The seer hears the truth if her total beats the GM's, and "
    "otherwise the random answer. Players never learn the GM's cards, the truth, or which of the "
    "two she heard.",
)
KING = rule(
    "wfrp.king",
    "King of the Wild takes a successful Pray test, and is granted once a calendar day; failed "
    "prayers do not count. A d100, plus 10 for each SL, picks a beast from the environment's "
    "table. It takes 1d6 minutes to come.",
)
FOREST = rule(
    "wfrp.forest",
    "The forest sends a squirrel from 1, a rabbit from 10, a snake from 20, a boar from 35, a hawk "
    "from 50, a stag from 65, a wolf from 80, a bear from 95 and a great stag from 120. The GM's "
    "table for any other environment must begin at 1, have no gap or overlap, and end in an open "
    "row.",
)
BEAST = rule(
    "wfrp.beast",
    "The beast serves until the next sunrise or sunset after the prayer. It follows an order with "
    "at most one “and” or “if”, unless the GM allows more. If it is wounded while not defending "
    "its summoner, it flees and the miracle is over.",
)
