title: Die Nacht
rules:
  - change: fog
    title: Der Nebel
    summary: Würfle nach jeder Runde einen W6 auf der Nebeltabelle, mit +1 für jede brennende Laterne.
    text: |
      Würfle nach jeder Runde auf dieser Tabelle. Addiere 1 für jede brennende Laterne.

      ![[fog-table]]

      > [!note] Warum Licht hilft
      > Jede Laterne erleichtert den Weg zur nächsten. Die Düsternis darf also nicht warten.

  - change: fog-table
    title: Was der Nebel tut
    rows:
      1-2: Er wird dichter. W3 Kämpfer der Düsternis dürfen sich sofort bewegen
      3-4: Er steht still
      5-6: Er gibt einen Hauseingang frei. Würfle auf [[finds]]
      7+: Er lichtet sich. In der nächsten Runde steht niemand im Dunkeln

  - change: finds
    title: Funde im Hauseingang
    rows:
      1-3: Eine Katze, sonst nichts
      4-5: Ein Flachmann. Ein Kämpfer der Wache erhält W3 Lebenspunkte zurück
      6: Eine Abkürzung. Ein Kämpfer der Wache bewegt sich 2W6"

  - change: lamp-odds
    title: Chance, eine Laterne zu entzünden
    outcome: die Laterne brennt
