# Two wraiths steal bodies to get a girl away from the man who killed her father. It plays out
# differently on every seed: each step that hangs on a roll first asks how things stand.
title: Borrowed flesh
start: 2027-03-01 21:00
steps:
  - rot.character:
      name: Bob
      strength: 3
      stamina: 3
      willpower: 6
      pathos: 8
      skills: {athletics: 2, brawl: 2}
      fetters: {locket: 2, the house on Canal Street: 1}
      passions: {protect Annie: 3}
      dark_passions: {make Kessler suffer: 3}
      angst: 5
      autopay: no
  - rot.character:
      name: Ida
      decay: rotting
      perception: 4
      medium: yes
      skills: {alertness: 2, medicine: 3}
      fetters: {nurse's watch: 1}
      passions: {finish the night shift: 2}
  - rot.character: {name: Hollow, spectre: yes, decay: rotten, strength: 4, willpower: 4}

  - scene: The stakeout
  - note: Kessler keeps Annie above his warehouse. Bob watches it from a parked van, for days.
  - rot.pace: {who: Bob, pace: idle}
  - rot.roll: {who: Ida, pool: perception+alertness, sight: life, reason: Is the girl alive?}
  - advance: {span: 1 week, pause: yes}
    expect: {Bob.downtime_hours: 72, Bob.angst: 8}
  - rot.pay: Bob
  - rot.catharsis: Bob
  - note: The Shadow walks Bob to a payphone, and tells Kessler to expect company.
    when: {Bob.dominant: yes}

  - scene: The fire door
  - rot.roll: {who: Bob, pool: strength+athletics, difficulty: 8, reason: He hauls at the chain}
  - rot.roll: {who: Bob, pool: strength, difficulty: 7, willpower: yes, reason: And at the door}
  - note: Kessler is on the stairs with a shotgun. Something long dead stands behind him.
  - rot.attack: {target: Bob, pool: 7}
  - rot.damage: {who: Bob, kind: shotgun, pool: 7, limbs: [right_arm]}
    when: {last.roll.outcome: success}
  - advance: 3 turns
  - rot.animate: {who: Bob, limbs: [right_arm]}
    when: {Bob.body: ok, Bob.lost_limbs: [right_arm]}
  - rot.roll: {who: Bob, pool: dexterity+brawl, limb: right_arm, reason: It grabs Kessler's ankle}
    when: {Bob.animated: [right_arm]}
  - rot.roll: {who: Hollow, pool: strength+brawl, reason: It goes for Ida's throat}
  - rot.damage: {who: Ida, kind: aggravated, amount: 1}
    when: {last.roll.outcome: success}
  - note: Ida gets hold of the shotgun, and aims high.
  - repeat:
      times: 4
      until: {Hollow.fate: void}
      steps:
        - rot.attack: {target: Hollow, pool: 6, head: yes}
        - rot.damage: {who: Hollow, kind: shotgun, pool: 8, head: yes}
          when: {last.roll.outcome: success}
        - advance: 1 turn
  - note: Kessler runs. Annie goes down the fire escape, and does not look back.
  - rot.regain: {who: Bob, pathos: 2, reason: Annie is safe}
    when: {Bob.fate: none}

  - scene: The morgue basement
  - repeat:
      times: 1
      until: {Bob.awake: no}
      steps:
        - note: Ida goes through the drawers for spare parts, and threads a needle.
        - rot.attach: {who: Bob, limb: right_arm, donor: fresh}
          when: {Bob.lost_limbs: [right_arm]}
        - set: {path: Bob.lost_limbs, value: none, reason: Ida sews it all back on}
          when: {Bob.lost_limbs: "!= none"}
        - rot.heal: {who: Bob, kind: lethal}
          when: {Bob.lethal: "> 0"}
        - rot.usury: {giver: Ida, receiver: Bob, amount: 1}
          when: {Bob.corpus: "< 10"}
        - rot.dark_passion: {who: Bob, passion: make Kessler suffer}
        - rot.thorn: {who: Bob, thorn: mirror, damage: 1}
        - rot.slumber: {who: Bob, fetter: locket, heal: health}
          when: {Bob.health: "< 6", Bob.fate: none}
  - rot.slumber: {who: Ida, fetter: nurse's watch, heal: health}
    when: {Ida.aggravated: 1}
  - advance: 8 hours

  - scene: What is left
  - note: Bob has nothing more to hold the body together for, and lets it go.
    when: {Bob.fate: none}
  - advance: 3 weeks
