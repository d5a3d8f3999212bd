// Whole books: a title, contents, and every chapter.
// They are set once, on A4, with margins that are also right when the pages are cut down to Letter.

#import "style.typ": *
#import "blocks.typ": draw

#let width = 156mm
#let size = 10.5pt

#let footer(book, s) = {
  set text(font: sans, size: 8pt, fill: soft)
  block(width: 100%, stroke: (top: hairline), inset: (top: 4pt), grid(
    columns: (1fr, 14mm),
    align: (start, end),
    line-of(book.footer, s), text(weight: "bold", fill: ink, context counter(page).display()),
  ))
}

#let opening(book, s, bookmarked) = {
  block(width: 100%, fill: s.accent, inset: (x: 8mm, top: 14mm, bottom: 7mm), below: 5mm, {
    set text(font: sans, fill: white)
    set par(leading: 0.1em)
    show heading: it => block(text(size: 28pt, weight: "black", it.body))
    block(below: 3mm, text(size: 12pt, weight: "semibold", line-of(book.subtitle, s)))
    heading(bookmarked: bookmarked, line-of(book.title, s))
  })
  draw(book.opening, s)
}

#let contents-line(entry, s) = {
  let chapter = entry.rank != "rule"
  set text(weight: "bold", fill: s.accent) if chapter
  set text(size: 1.25em, weight: "black") if entry.rank == "group"
  block(above: if chapter { 8pt } else { 2.6pt }, sticky: chapter, towards(entry.anchor, number => {
    line-of(entry.runs, s) + h(3mm) + h(1fr) + str(number)
  }))
}

// Two columns, evened out if they fit on one page and otherwise left to flow.
#let contents(entries, s) = {
  set text(font: sans, size: 9.5pt)
  let underlined = (width: 100%, stroke: (bottom: 1.4pt + s.accent), inset: (bottom: 4pt))
  block(above: 7mm, below: 3mm, sticky: true, ..underlined, {
    text(size: 14pt, weight: "bold", fill: s.accent, gettext("Contents", s))
  })
  let lines = entries.map(entry => contents-line(entry, s))
  if entries.len() > 90 { return columns(2, gutter: 10mm, lines.join()) }
  let starts = range(1, entries.len()).filter(index => {
    entries.at(index).rank != "rule" and entries.at(index - 1).rank != "group"
  })
  let half = calc.ceil(entries.len() / 2)
  let off-centre(index) = calc.abs(index - half - 0.4)
  let split = starts.filter(index => off-centre(index) < 5).sorted(key: off-centre).at(0, default: half)
  grid(columns: (1fr, 1fr), column-gutter: 10mm, lines.slice(0, split).join(), lines.slice(split).join())
}

#let one-book(book, bookmarked) = {
  let s = setting(book, size, width)
  let (a4, letter) = ("a4", "letter").map(paper-size)
  let left = ((a4.first() + letter.first()) / 2 - width) / 2
  set page(
    width: a4.first(),
    height: a4.last(),
    margin: (left: left, right: a4.first() - width - left, top: a4.last() - letter.last() + 13mm, bottom: 23mm),
    footer: footer(book, s),
    footer-descent: 3mm,
  )
  set text(font: serif, size: size, lang: lang-of(book))
  set par(leading: 0.28em)
  opening(book, s, bookmarked)
  if book.contents != () { contents(book.contents, s) }
  if book.contents.len() > 12 { pagebreak(weak: true) }
  draw(book.blocks, s)
}

#let main(books) = document-of(for book in books { one-book(book, books.len() > 1) })
