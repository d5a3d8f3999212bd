title: Wege
rules:
  - id: einsinken
    title: Einsinken
    values: {schaden: W3}
    text: Ein eingesunkenes Modell erleidet {schaden} Treffer.
    odds:
      - id: durchkommen
        title: Durchkommen
        result: {Durch: W6 > 2, Fest: otherwise}
