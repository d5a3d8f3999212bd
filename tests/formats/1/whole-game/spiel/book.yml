title: Hügelgräber
translates: game
language: de
labels: {Forces: Truppen}
chapters: [delving]
