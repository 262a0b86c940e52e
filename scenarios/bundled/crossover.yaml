# All five systems on one clock, for three moons. It plays out differently on every seed.
#
# The odd start makes the first moon end exactly at a sunset, when every system has a deadline.
title: The murder at Wolf Ford
start: 2027-01-08 05:15:57
steps:
  - note: >-
      Before dawn, the poacher Garrick drowns the ferryman who caught him setting silver snares.
      The village will blame the wolves, or the miller.
  - pack.found: {name: Riverside, element: earth}
  - pack.wolf: {name: Alder, pack: Riverside, rank: alpha, age: 50}
  - pack.wolf: {name: Reed, pack: Riverside, rank: shaman, age: 44}
  - pack.wolf: {name: Sedge, pack: Riverside}
  - pack.wolf: {name: Teal, pack: Riverside}
  - pack.territory: {name: Wolf Ford, holder: Riverside}
  - pack.territory: {name: Millwood, holder: Riverside}
  - pack.territory: Garrick's Copse
  - garou.character: {name: Corvin, gnosis: 4, rage: 1, strength: 4, nature: Miller}
  - wfrp.character: {name: Elsa, seer: yes, channelling: 55, willpower: 52}
  - wfrp.character: {name: Otto, pray: 60}
  - forsaken.character: {name: Signe, wits: 3, stamina: 3, primal_urge: 2, skills: {survival: 3}}
  - forsaken.character: {name: Garrick, kind: human, skills: {survival: 1}}

  - note: Signe comes too late. She gets one bite of the killer, and a silver knife in the ribs.
  - forsaken.damage: {who: Garrick, amount: 1, kind: lethal}
  - forsaken.taste: {who: Signe, prey: Garrick}
  - forsaken.damage: {who: Signe, amount: 2, kind: lethal, source: silver}
  - forsaken.place: {who: Garrick, east: 40, north: 40}
  - note: Otto the priest knows what the miller is, and wards the mill until the moon is out.
  - garou.ward: {who: Corvin, span: 29 days 6 hours}

  - advance: {to: 2027-01-09 18:00}
  - scene: The river gives him back
  - rot.character:
      name: Edwin
      decay: rotting
      stamina: 3
      willpower: 9
      pathos: 8
      fetters: {ferry bell: 2}
      passions: {name my killer: 1, keep the crossing: 2}
  - wfrp.prepare: Elsa
  - wfrp.reading: {who: Elsa, question: "Did the miller kill Edwin?", truth: no}
  - advance: 2 weeks
  - pack.hunt: {prey: elk, hunters: Riverside}
  - pack.omen: {who: Reed, text: A dead man rings a bell on the water}

  - advance: {to: 2027-02-06 15:00}
  - scene: Five things at one sunset
  - note: The ward has worn thin. Otto prays for a beast to watch the mill door until dark.
  - repeat:
      times: 20
      until: {Otto.beast: "!= none"}
      steps:
        - wfrp.summon: Otto
  - advance: moon_end
    expect: {clock.now: 2027-02-06 18:00, Signe.quarry: none, Otto.beast: none, Edwin.willpower: 5}

  # The second moon.
  - repeat:
      times: 1
      until: {Corvin.form: homid}
      steps:
        - note: Corvin breaks out of the mill, and meets the dead man on the towpath.
        - rot.damage: {who: Edwin, kind: aggravated, pool: 3}
        - note: Cold meat is no good to him. He takes a ewe instead.
        - garou.feed: Corvin
  - advance: sunrise
  - garou.calm: Corvin
    when: {Corvin.frenzy: yes}
  - garou.revert: Corvin
    when: {Corvin.form: "!= homid"}
  - rot.slumber: {who: Edwin, fetter: ferry bell, heal: health}
    when: {Edwin.aggravated: "> 0"}
  - note: The village is gathering torches. Signe hides the miller at the standing stones.
  - garou.trance: {who: Corvin, caern: the standing stones, purpose: gnosis, span: 58 days}
  - advance: 2 weeks
  - pack.hunt: {prey: deer, hunters: Riverside, tactics: yes}
  - pack.hunt: {prey: boar, hunters: Riverside}
  - note: The blood trail is gone, so Elsa cuts her own hand to call the killer home.
  - wfrp.channel: {who: Elsa, cn: 1, blood: 2}
  - wfrp.release: Elsa
    when: {Elsa.channel: gathering}
  - advance: 1 turn
  - wfrp.treat: {who: Elsa, bleeding: 1}
    when: {Elsa.bleeding: "> 0"}
  - advance: moon_end

  # The third moon.
  - advance: 3 weeks
  - scene: Garrick comes back for his snares
  - forsaken.place: {who: Garrick, east: 2, north: 0}
  - forsaken.shift: {who: Signe, form: urhan}
  - forsaken.track:
      {name: The long chase, hunter: Signe, prey: Garrick, terrain: wild, contested: yes, miles: 2}
  - note: Edwin waits at the ford, which is the only way out of the valley.
  - rot.pace: {who: Edwin, pace: idle}
  - advance: 2 days
  - note: Signe runs Garrick down at the water's edge.
    when: {The long chase.status: found}
  - note: Garrick keeps ahead of Signe as far as the ford, and hears a bell.
    when: {The long chase.status: "!= found"}
  - retire: Garrick
  - scene: The ferryman's last fare
  - note: Edwin names his killer before the whole village. Nothing keeps him in the body now.
  - rot.lose: {who: Edwin, passion: name my killer}
    expect: {Edwin.fate: target_harrowing}
  - forsaken.shift: {who: Signe, form: hishu}
  - pack.mark: {territory: Garrick's Copse, wolves: Riverside}
  - pack.hunt: {prey: elk, hunters: Riverside, tactics: yes}
  - advance: moon_end
  - garou.emerge: {who: Corvin, ending: triumph}
    expect: {clock.moon: 4, Corvin.gnosis: 5}
