title: Ferry Wars
notice: "**Retired.** The club plays another version."
rulings notice: The umpire made these up.
chapters: [Afloat: [crossing]]
glossary:
  - {id: wake, title: Wake, text: The water behind a boat.}
