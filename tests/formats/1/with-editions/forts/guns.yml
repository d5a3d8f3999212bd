title: Guns
rules:
  - id: heated-shot
    title: Heated shot
    text: Heated shot sets a ship alight on a 5+.

  - id: fog
    formerly: [harbour/fog]
    title: Fog
    text: In fog, no model sees further than 12".
