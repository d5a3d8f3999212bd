title: Barrows
chapters:
  - delving
  - Forces: [fighters]
