title: Wege  # original 2ee6897b
rules:
  - change: einsinken
    title: Grzęźnięcie  # original 524ec3d1
    text: Wer einsinkt, erleidet {schaden} Treffer.  # original 7e341efd

  - change: durchkommen
    title: Durchkommen  # original 678c60c1
    labels:
      Durch: Przechodzi  # original 6d7c340a
      Fest: Fest  # original 825d4e26
