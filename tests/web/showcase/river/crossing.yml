title: Crossing
rules:
  - id: fording
    title: Fording a river
    topics: [Water, Movement]
    text: A model wades at half speed. One that slips is [[harbour/man-overboard|overboard]].
