title: House rules
rules:
  - change: lighting-lamps
    why: A Lamplighter hardly ever failed.
    values: {sparks_needed: 3}

  - change: skulker
    why: One blunderbuss cleared a whole street.
    profile:
      fighter-profiles: {Guard: 6+, Points: 9}

  - id: sharing-a-flame
    after: lighting-lamps
    title: Sharing a flame
    topics: [Lamps]
    values: {extra_dice: 1}
    text: A fighter who started its move [[lit|in the light]] rolls {extra_dice} more tinder die.
