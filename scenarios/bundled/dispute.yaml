# The week before a complaint. On this seed the elk gets away by one, and the pack starves.
title: The elk that got away
seed: monday-at-the-ford-33
start: 2027-01-04 09:00
steps:
  - pack.found: {name: Fire, element: other}
  - pack.wolf: {name: Ember, pack: Fire, rank: alpha, player: player 1}
  - pack.wolf: {name: Flint, pack: Fire, player: player 2}
  - pack.wolf: {name: Soot, pack: Fire}
  - pack.territory: {name: Ford, holder: Fire}
  - pack.territory: {name: Red Ridge, holder: Fire}
  - pack.hunt: {prey: elk, hunters: Fire, ref: Monday's post}
  - pack.hunt: {prey: rabbit, hunters: [Flint, Soot], ref: Tuesday's post}
  - advance: moon_end
  - pack.hunt: {prey: deer, hunters: Fire, ref: Wednesday's post}
