# A year in the valley. It plays out differently on every seed: each step that names a wolf
# first asks whether that wolf still lives.
title: A year in the valley
start: 2027-01-08 09:00
steps:
  - pack.found: {name: Earth, element: earth}
  - pack.found: {name: Fire, element: other}
  - pack.found: {name: Ice, element: ice}
  - pack.found: {name: Lightning, element: lightning}

  - pack.wolf: {name: Oak, pack: Earth, rank: high_alpha, age: 70}
  - pack.wolf: {name: Ash, pack: Earth, rank: alpha, age: 48, player: player 1}
  - pack.wolf: {name: Birch, pack: Earth, rank: shaman, age: 60, player: player 2}
  - pack.wolf: {name: Clay, pack: Earth, rank: beta, age: 36}
  - pack.wolf: {name: Dusk, pack: Earth, rank: omega}
  - pack.wolf: {name: Acorn, pack: Earth, rank: pup, age: 2, destined: yes}

  - pack.wolf: {name: Ember, pack: Fire, rank: alpha, age: 44, player: player 3}
  - pack.wolf: {name: Smoke, pack: Fire, rank: shaman, age: 55}
  - pack.wolf: {name: Flint, pack: Fire, rank: enforcer, age: 30}
  - pack.wolf: {name: Soot, pack: Fire, rank: gamma}
  - pack.wolf: {name: Tinder, pack: Fire}
  - pack.wolf: {name: Spark, pack: Fire, rank: pup, age: 1}

  - pack.wolf: {name: Frost, pack: Ice, rank: chief, age: 52, player: player 4}
  - pack.wolf: {name: Rime, pack: Ice, rank: priestess, age: 47}
  - pack.wolf: {name: Sleet, pack: Ice, rank: augur, age: 66}
  - pack.wolf: {name: Drift, pack: Ice}

  - pack.wolf: {name: Storm, pack: Lightning, rank: thane, age: 40, player: player 5}
  - pack.wolf: {name: Gale, pack: Lightning, rank: spiritbinder, age: 38}
  - pack.wolf: {name: Thunder, pack: Lightning, rank: beta}
  - pack.wolf: {name: Vixen, pack: Lightning, breed: fox}

  - pack.territory: {name: Oakwood, holder: Earth}
  - pack.territory: {name: Red Ridge, holder: Fire}
  - pack.territory: {name: Ford, holder: Fire}
  - pack.territory: {name: Glacier, holder: Ice}
  - pack.territory: High Meadow
  - pack.territory: {name: Kingswood, kind: preserve}

  - note: Winter. Four packs share the valley, and there is not land enough for all.
  - pack.lease: {territory: Kingswood, pack: Earth, price: the first elk of the year}
  - pack.omen: {who: Birch, text: Red water runs over the stones of the Ford}
  - repeat: &moon
      times: 1
      steps:
        # Each pack tries for big prey, and settles for less if it is still hungry.
        - pack.hunt: {prey: bison, hunters: Earth}
          when: {Earth.size: ">= 2"}
        - pack.hunt: {prey: elk, hunters: Earth}
          when: {Earth.size: ">= 2", Earth.food: "< 2"}
        - pack.hunt: {prey: elk, hunters: Fire, tactics: yes}
          when: {Fire.size: ">= 2"}
        - pack.hunt: {prey: deer, hunters: Fire}
          when: {Fire.size: ">= 2", Fire.food: "<= 2"}
        - pack.hunt: {prey: elk, hunters: Ice}
          when: {Ice.size: ">= 1"}
        - pack.hunt: {prey: salmon, hunters: Ice}
          when: {Ice.size: ">= 1", Ice.food: "<= 2"}
        - pack.hunt: {prey: boar, hunters: Lightning, tactics: yes}
          when: {Lightning.size: ">= 1"}
        - pack.hunt: {prey: deer, hunters: Lightning}
          when: {Lightning.size: ">= 1", Lightning.food: "< 2"}
        - advance: moon_end

  - note: The lease has run out, and Earth looks across the river.
  - pack.battle: {name: Battle of the Ford, attackers: [Oak, Ash, Clay], defenders: [Ember, Flint, Soot], territory: Ford, camp: Fire}
  - pack.declare: {who: Ash, move: bite, target: Ember, tactics: yes}
  - pack.declare: {who: Oak, move: vicious_bite, target: Flint}
  - pack.declare: {who: Clay, move: bite, target: Soot}
  - pack.declare: {who: Ember, move: bite, target: Ash}
  - pack.declare: {who: Flint, move: vicious_bite, target: Clay}
  - pack.declare: {who: Soot, move: bite, target: Clay}
  - pack.round: Battle of the Ford
  - pack.declare: {who: Ember, move: retreat}
  - pack.declare: {who: Soot, move: retreat}
  - pack.declare: {who: Flint, move: bite, target: Clay}
  - pack.declare: {who: Oak, move: bite, target: Flint}
  - pack.round: Battle of the Ford
  - repeat:
      times: 1
      until: {Battle of the Ford.over: yes}
      steps:
        - pack.declare: {who: Flint, move: retreat}
        - pack.round: Battle of the Ford
  - pack.mark: {territory: Ford, wolves: Earth}
    when: {Battle of the Ford.winner: attackers}
  - repeat: *moon

  - note: Fire has lost the Ford, and owes the valley a life.
  - pack.cull: Soot
    when: {Fire.deaths_owed: ">= 1", Soot.alive: yes}
  - pack.omen: {who: Smoke, text: A burning tree stands over High Meadow, fake: yes}
    when: {Smoke.alive: yes}
  - pack.lease: {territory: Kingswood, pack: Fire, price: an oath to keep the peace}
  - repeat: *moon

  - pack.mark: {territory: High Meadow, wolves: Fire}
    when: {Fire.size: ">= 4"}
  - repeat: *moon

  - note: Spring. The pups of winter are half grown.
  - repeat: &coming-of-age
      times: 1
      steps:
        - pack.power: {who: Acorn, power: hearing the roots}
          when: &acorn-is-grown {Acorn.alive: yes, Acorn.rank: pup, Acorn.age: ">= 6"}
        - pack.promote: {who: Acorn, rank: shaman_apprentice}
          when: *acorn-is-grown
        - pack.promote: {who: Spark, rank: wolf}
          when: {Spark.alive: yes, Spark.rank: pup, Spark.age: ">= 6"}
  - repeat: *moon
  - repeat: *coming-of-age
  - repeat: *moon

  - note: Midsummer. Lightning is lean, and its thane wants the Glacier.
  - repeat:
      times: 1
      steps:
        - pack.battle: {name: Glacier Challenge, attackers: Storm, defenders: Frost, territory: Glacier, challenge: yes}
        - pack.declare: {who: Storm, move: vicious_bite, target: Frost, tactics: yes}
        - pack.declare: {who: Frost, move: bite, target: Storm}
        - pack.round: Glacier Challenge
        - pack.declare: {who: Storm, move: retreat}
        - pack.declare: {who: Frost, move: retreat}
          when: {Frost.injury: severe}
        - pack.declare: {who: Storm, move: bite, target: Frost}
          when: {Frost.injury: severe}
        - pack.round: Glacier Challenge
        - pack.mark: {territory: Glacier, wolves: Lightning}
          when: {Glacier Challenge.winner: attackers, Lightning.size: ">= 3"}
    when: {Storm.alive: yes, Frost.alive: yes}
  - repeat: *moon
  - repeat: *moon

  - note: Autumn. Fire pulls back from the high ground, and Ice comes down to take it.
  - pack.omen: {who: Sleet, text: The geese fly south a moon early}
    when: {Sleet.alive: yes}
  - pack.mark: {territory: High Meadow, wolves: Ice, undefended: yes}
    when: {Ice.size: ">= 3"}
  - repeat: *moon
  - repeat: &fire-begs
      times: 1
      steps:
        - pack.lease: {territory: Kingswood, pack: Fire, price: half of every kill}
          when: {Fire.size: ">= 1", Fire.territories: "< 2"}
        - repeat: *moon
  - note: Winter again.
  - repeat: *fire-begs
  - repeat: *fire-begs
  - expect: {clock.moon: 13}
