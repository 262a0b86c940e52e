# Two werewolves in a mill town, through the nights of a full moon. It plays out differently on
# every seed: each step that hangs on a roll first asks how things stand.
title: Full moon over Harrow Mill
start: 2027-01-20 09:00
steps:
  - garou.character:
      name: Jason
      breed: metis
      rage: 1
      gnosis: 4
      strength: 4
      skills: {brawl: 3, intimidation: 2}
      traits: {claws: 2}
      nature: Loner
      mark: eyebrows that meet
  - garou.character:
      name: Mara
      conscience: 2
      instincts: 4
      courage: 4
      gnosis: 5
      rage: 3
      skills: {survival: 3, occult: 2}
      traits: {night eyes: 1}
      renown: 2
  - garou.character: {name: Gloria, kind: human, stamina: 3, skills: {survival: 1}}
  - garou.character: {name: Hal, kind: human}

  - scene: The mill yard
  - note: Hal, the foreman, docks Jason a week's pay for the nights that he has missed.
  - garou.roll: {who: Jason, pool: manipulation+intimidation}
  - garou.rage: Jason
    when: {last.roll.outcome: "!= success"}
  - note: Mara has seen many full moons. She chalks a ward on her door, and offers him another.
  - garou.ward: {who: Mara, span: 4 days}
  - note: Jason refuses it. He has promised to walk Gloria home.

  - advance: sunset
  - garou.hold_back: Jason
    when: {Jason.form: crinos, Jason.frenzy: no}
  - scene: The towpath
  - note: Hal is waiting under the bridge, drunk, with a boathook.
  - garou.provoke: {who: Jason, difficulty: 6}
  - advance: 1 hour
  - repeat:
      times: 1
      until: {Jason.form: homid}
      steps:
        - garou.kill: {who: Jason, victim: Hal}
        - garou.feed: Jason
        - note: Gloria tries to pull him off. The mill's nurse will do what she can for her.
        - garou.bite: {who: Jason, victim: Gloria, medicine: 2}
  - note: Jason walks away from the boathook, and Gloria gets home.
    when: {Hal.alive: yes}

  - scene: The woods
  - note: Mara goes out to find him before anyone else does.
  - repeat:
      times: 2
      until: {Mara.form: lupus}
      steps:
        - garou.change: {who: Mara, form: lupus}
        - advance: 1 minute
  - garou.roll: {who: Mara, pool: perception+survival, difficulty: 7, willpower: yes}
  - garou.calm: Mara
    when: {Mara.frenzy: yes}
  - garou.calm: Jason
    when: {Jason.frenzy: yes}
  - garou.revert: Jason
    when: {Jason.fed: yes}
  - garou.feed: {who: Mara, reason: a hare}
    when: {Mara.form: lupus}
  - garou.revert: Mara
    when: {Mara.fed: yes}
  - advance: sunrise

  - scene: The morning after
  - garou.haunt: {ghost: Hal, how: attack, alone: yes}
    when: {Hal.alive: no}
  - garou.sleep: {who: Gloria, induced: yes, reason: poppy tea against the full moon}
    when: {Gloria.fate: lycanthrope}
  - note: Mara takes him up to the caern, to wait out the moon and face himself.
  - garou.trance: {who: Jason, caern: Greywater, purpose: absolve, span: 4 days}
    when: {Hal.alive: no}
  - garou.trance:
      {who: Jason, caern: Greywater, purpose: trait, trait: silent tread, level: 1, span: 4 days}
    when: {Hal.alive: yes}
  - garou.fade: {who: Mara, gauntlet: 5, reason: to watch over him from the other side}
  - advance: 4 days
  - garou.emerge: {who: Jason, ending: triumph}
    expect: {Jason.ghosts: [], Jason.form: homid}

  - note: The moon is waning, but it rises every night.
  - garou.wake: Gloria
    when: {Gloria.asleep: yes}
  - advance: sunset
