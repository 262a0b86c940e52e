# The dice decide whether the poacher is run down before the rain takes his trail, and whether
# the taste of his blood finds him again in town.
title: The blood trail
start: 2027-10-15 21:00
steps:
  - forsaken.character:
      name: Mara
      wits: 3
      stamina: 3
      composure: 3
      primal_urge: 2
      skills: {survival: 3, brawl: 2, streetwise: 1}
  - forsaken.character:
      name: Eli
      kind: wolf_blooded
      wits: 3
      skills: {streetwise: 3}
      lost_senses: [hearing]
  - forsaken.character:
      {name: Harlan, kind: human, resolve: 3, stamina: 3, skills: {survival: 2, firearms: 2}}
  - forsaken.character: {name: Nurse Okafor, kind: human, skills: {medicine: 3}}

  - scene: The clearing at Miller's Cut
  - note: Someone has been baiting wolves on the pack's land. Mara and her deaf brother go to look.
  - forsaken.shift: {who: Mara, form: urhan}
  - forsaken.perceive: {who: Mara, sense: hearing, faint: 3, miles: 1.5}
    expect: {last.roll.pool: 10}
  - forsaken.senses: {who: Mara, across: [smell], reflexive: yes}
  - forsaken.perceive: {who: Mara, sense: smell, gauntlet: wilderness}
  - forsaken.senses: {who: Mara, across: none}
  - forsaken.poison: {who: Mara, toxicity: 2, reason: She noses the bait}
    expect: {last.toxicity: 0}

  - scene: Shots from the treeline
  - forsaken.damage: {who: Mara, amount: 2, kind: lethal, source: silver, tilt: leg wrack}
  - forsaken.damage: {who: Eli, amount: 4, kind: lethal}
  - forsaken.first_change: Eli
  - forsaken.shift: {who: Mara, form: gauru}
  - forsaken.damage: {who: Mara, amount: 5, kind: aggravated, reason: Harlan's fuel can goes up}
  - forsaken.roll: {who: Mara, pool: strength+brawl, willpower: yes, reason: She lunges}
  - forsaken.damage: {who: Harlan, amount: 2, kind: lethal}
  - forsaken.taste: {who: Mara, prey: Harlan}
  - forsaken.regenerate: Eli
  - advance: 1 turn
    expect: {Mara.lethal: 0, Mara.aggravated: 2, Eli.lethal: 3}
  - forsaken.shift: {who: Mara, form: hishu}

  - scene: The roadside
  - note: Harlan is gone into the hills. A nurse on her way home pulls over to help.
  - forsaken.witness: {who: Nurse Okafor, of: Eli}
  - advance: 2027-10-15 21:30
    expect: {Eli.lethal: 0}

  - scene: The hills
  - forsaken.place: {who: Harlan, east: -1.5, north: 1.5}
    expect: {Mara.bearing: 315}
  - forsaken.shift: {who: Mara, form: urhan}
  - forsaken.track:
      name: The Long Run
      hunter: Mara
      prey: Harlan
      terrain: wild
      contested: yes
      bleeding: yes
      miles: 2
      weather: light_rain
      modifier: -2
      reason: The silver in her leg slows her
  - advance: 4 hours
  - forsaken.chase: {name: The Long Run, weather: heavy_rain, miles: 1}
    when: {The Long Run.status: tracking}
  - repeat:
      times: 12
      until: {The Long Run.status: "!= tracking"}
      steps:
        - advance: 1 hour
  - forsaken.shift: {who: Mara, form: hishu}
  - note: Cornered, Harlan begs. Mara lets him run, to see who he runs to.
    when: {The Long Run.status: found}
  - advance: 2027-10-17 22:00
    expect: {Mara.aggravated: 0, Mara.tilts: [], Mara.quarry: Harlan}

  - scene: Town, two nights later
  - forsaken.place: {who: Harlan, east: 6, north: -2}
  - forsaken.track:
      name: The Motel
      hunter: Mara
      prey: Harlan
      terrain: city
      hopeless: yes
      miles: 3
      reason: He left by truck, but his blood still pulls at her
  - advance: 3 hours
  - note: Mara waits outside room 9, where Harlan is telling someone where the silver went.
    when: {The Motel.status: found}
  - advance: 1 day
    expect: {Eli.lost_senses: [], Harlan.lethal: 1}
