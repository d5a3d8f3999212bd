// What every layout shares: type, colour, and how to draw a line of text.

#let data = json("data.json")

// One of our messages, in the language of a `setting` or its book. A slot may hold text, a number or content.
#let gettext(message, s, ..slots) = {
  let words = data.languages.at(s.language).messages.at(message, default: (other: message)).other
  for (index, piece) in words.split(regex("[{}]")).enumerate() {
    if calc.odd(index) [#slots.named().at(piece)] else { piece }
  }
}

#let lang-of(book) = data.languages.at(book.language).base

#let roomy = data.layout == "booklet"

#let sans = "Source Sans 3"
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let smallest = 7pt
#let ink = luma(0)
#let soft = luma(70)
#let hairline = 0.4pt + luma(150)

#let paper-size(paper) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(paper)

// How and where blocks are set. Colour only ever repeats what a shape or a word already says.
#let setting(book, size, width) = (
  language: book.language,
  size: size,
  // A table's type goes down to the first for room, and to the second rather than be split by columns.
  smallest: smallest,
  unsplit: smallest,
  small: calc.max(smallest, size * if roomy { 0.84 } else { 0.9 }),
  table: if roomy { size * 0.86 } else { size },
  gap: size * if roomy { 0.62 } else { 0.42 },
  width: width,
  tallest-picture: calc.min(width * 0.8, 110mm),
  accent: rgb(book.colour),
  tint: rgb(book.colour).lighten(92%),
  shade: rgb(book.colour).lighten(80%),
)

#let document-of(body) = {
  set document(title: data.title, date: datetime(..data.date))
  set text(font: sans, size: smallest, fill: ink, lang: lang-of(data), hyphenate: false, overhang: false)
  set text(top-edge: 0.76em, bottom-edge: -0.2em)
  set par(leading: 0.22em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

// On Typst's first pass no label is known. Taking up the same room then saves it a whole pass.
#let towards(name, shown) = context {
  let found = query(label(name))
  if found == () { shown(10) } else { link(found.first().location(), shown(found.first().location().page())) }
}

#let picture(run, s) = context {
  let natural = measure(image(run.picture))
  let scale = calc.min(1, s.width / natural.width, s.tallest-picture / natural.height)
  // In a table's cell there may be less room than `s` knows of, so the box gives way to it.
  box(layout(room => image(run.picture, alt: run.text, width: calc.min(natural.width * scale, room.width))))
}

#let styled(run, s) = {
  if "picture" in run { return picture(run, s) }
  if "line-break" in run { return linebreak() }
  // A line may break between boxes, so a long word wraps with no character added.
  let shown = if "pieces" in run { run.pieces.map(box).join() } else { run.text }
  if "hyphenate" in run { shown = text(hyphenate: true, shown) }
  if "code" in run { shown = context text(font: mono, size: calc.max(smallest, text.size * 0.85), shown) }
  if "emphasis" in run { shown = emph(shown) }
  if "strong" in run { shown = text(weight: "bold", shown) }
  if "struck" in run { shown = strike(stroke: 0.06em, shown) }
  if "coloured" in run { shown = text(fill: s.accent, shown) }
  if "underline" in run { shown = underline(stroke: hairline, offset: 1.5pt, shown) }
  if "anchor" in run { return towards(run.anchor, _ => shown) }
  if "url" in run { link(run.url, shown) } else { shown }
}

// Runs are strings and records, so nothing that an author wrote is ever read as markup.
#let line-of(runs, s) = [#for run in runs { if type(run) == str { run } else { styled(run, s) } }]

// A word or two in a frame, such as "Base game" or "Likely".
#let tag(words, s, filled: false) = box(
  inset: (x: 2.2pt),
  outset: (y: 0.4pt),
  radius: 1.5pt,
  stroke: 0.5pt + if filled { s.accent } else { soft },
  fill: if filled { s.accent },
  text(font: sans, size: s.small, weight: "semibold", fill: if filled { white } else { soft }, words),
)

#let anchor(item) = if item.at("anchor", default: none) != none [#metadata(none)#label(item.anchor)]

#let page-of(name) = locate(label(name)).page()
