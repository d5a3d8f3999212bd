title: Laternenwache
translates: lantern-watch
language: de
status: ein Beispiel, erst zum Teil übersetzt
text: >
  Aus den Kanälen steigt Nebel, und mit ihm kommt die Düsternis. Die Wache muss vor Mitternacht die Laternen am
  Platz entzünden. Die Düsternis will sie dunkel halten. Diese Übersetzung hat eine KI geschrieben.
chapters: [the-night]
