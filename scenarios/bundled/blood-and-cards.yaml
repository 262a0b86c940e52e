# One evening of Warhammer: a seer, a priest and a road warden go after a missing child.
# It runs on any seed, so each step that the dice could forbid first asks whether it may be taken.
title: Blood and cards at Crow Ferry
start: 2512-04-18 16:30
steps:
  - wfrp.character:
      {name: Elsa, wounds: 14, toughness: 38, willpower: 53, channelling: 58, corruption: 22, seer: yes}
  - wfrp.character: {name: Otto, wounds: 15, toughness: 42, pray: 62}
  - wfrp.character: {name: Hilde, wounds: 16, strength: 52, toughness: 45}
  - wfrp.environment:
      name: The fen
      table: {1-24: frog, 25-49: adder, 50-79: heron, 80-109: otter, 110+: bog bear}
  - wfrp.character: {name: Grubb, wounds: 18, strength: 55, secret: yes}

  - scene: The ruined shrine
  - note: The miller's girl has been gone since dawn. Elsa lays out her cards on the altar stone.
  - wfrp.prepare: Elsa
  - advance: 20 minutes
  - wfrp.reading: {who: Elsa, question: "Is the girl still alive?", truth: yes}
  - note: Elsa wants to ask who took her, but the cards will say no more today.
  - wfrp.prepare: Elsa
  - wfrp.reading: {who: Elsa, question: "Did the ferryman take her?", truth: yes}
    refused: wfrp.reading

  - scene: The edge of the fen
  - repeat:
      times: 4
      until: {Otto.beast_status: coming}
      steps:
        - wfrp.summon: {who: Otto, environment: The fen}
  - advance: 10 minutes
  - wfrp.command: {who: Otto, order: Search the reeds and come back if you find her}
    when: {Otto.beast_status: present}
    refused: wfrp.beast
  - wfrp.command: {who: Otto, order: Find the girl and lead us to her}
    when: {Otto.beast_status: present}
  - wfrp.test: {who: Hilde, target: 44, difficulty: difficult, reason: tracking through the mire}
  - advance: 45 minutes

  - scene: Crow Ferry
  - note: The girl is in the boathouse, behind a warded door. Grubb the ferryman is behind them.
  - unveil: Grubb
  - wfrp.damage: {who: Grubb, target: Hilde, base: 5, sl: 2, armor: 2}
  - wfrp.wound_beast: {who: Otto, defending: yes}
    when: {Otto.beast_status: present}
  - wfrp.damage: {who: Hilde, target: Grubb, base: 4, sl: 3, armor: 1}
    expect: {last.damage: 7, Hilde.wounds: 10}

  - note: Hilde cannot hold him for long. Otto bares his arm, and Elsa takes out her knife.
  - wfrp.channel: {who: Elsa, cn: 9, blood: 2, victim: Otto, victim_blood: 4}
    expect: {last.bonus: 2, Elsa.dhar: yes}
  - advance: 1 round
  - wfrp.channel: {who: Elsa, blood: 4, chaos: yes}
    when: {Elsa.channel: gathering}
  - repeat:
      times: 3
      until: {Elsa.channel: "!= gathering"}
      steps:
        - advance: 1 round
        - wfrp.channel: Elsa
  - wfrp.release: Elsa
    when: {Elsa.channel: gathering}
  - wfrp.damage: {who: Elsa, target: Grubb, base: 11, spell: yes, armor: 1}
    when: {Elsa.channel: complete}
  - note: No spell comes, so it falls to the sword.
    when: {Elsa.channel: "!= complete"}
  - repeat:
      times: 2
      until: {Grubb.wounds: 0}
      steps:
        - advance: 1 round
        - wfrp.damage: {who: Hilde, target: Grubb, base: 4, sl: 2, armor: 1}

  - advance: 1 round
  - wfrp.treat: {who: Elsa, bleeding: 1}
    when: {Elsa.bleeding: "> 0"}
  - wfrp.treat: {who: Otto, bleeding: 1}
    when: {Otto.bleeding: "> 0"}
  - wfrp.treat: {who: Hilde, wounds: 3}
  - note: The ward fails as Grubb falls. They carry the girl home, and nobody speaks of the knife.
  - advance: {to: sunset}
  - expect: {Grubb.wounds: 0, Elsa.alive: yes, Otto.beast_status: none}
