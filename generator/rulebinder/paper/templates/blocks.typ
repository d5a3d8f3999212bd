// The blocks that every layout is made of. Each is a record with a `kind`.

#import "style.typ": *
#import "tables.typ": table-of

#let tags(item, s) = for words in item.at("tags", default: ()) [#h(0.15em) #tag(words, s)]

#let sticks(item) = item.at("sticky", default: false)

#let paragraph(item, s) = block(width: 100%, spacing: s.gap, sticky: sticks(item), {
  anchor(item)
  par({
    if "label" in item [#tag(item.label, s)#h(0.15em) ]
    if item.at("lead", default: ()) != () {
      text(font: sans, weight: "bold", size: if roomy { 0.95em } else { 1em }, line-of(item.lead, s))
      h(0.25em)
      " "
    }
    line-of(item.runs, s)
    tags(item, s)
  })
})

#let summary(item, s) = text(font: sans, weight: "semibold", paragraph(item, s))

#let note(item, s) = if data.at("notes", default: true) {
  text(font: sans, size: s.small, fill: soft, paragraph(item, s + (gap: s.gap * 0.6)))
}

#let caption(item, s) = block(
  width: 100%,
  above: s.gap * if roomy { 2 } else { 1.5 },
  below: s.gap * 0.6,
  sticky: true,
  anchor(item) + par(text(font: sans, weight: "bold", fill: s.accent, line-of(item.runs, s))),
)

// A rule's title on a sheet, above captions of its own.
#let subtitle(item, s) = block(
  width: 100%,
  above: s.gap * 2,
  below: s.gap,
  inset: (bottom: 2pt),
  stroke: (bottom: 0.8pt + s.accent),
  sticky: true,
  text(size: s.size * 1.2, weight: "bold", fill: s.accent, line-of(item.runs, s)),
)

#let title(item, s) = {
  let (size, above, rule) = (
    group: (2.3, 6, none),
    chapter: (1.75, 4.4, 1.4pt + s.accent),
    rule: (1.25, 3, none),
  ).at(item.rank)
  show heading: it => block(
    width: 100%,
    above: s.gap * above,
    below: s.gap * if rule == none { 0.7 } else { 1.6 },
    inset: (bottom: if rule == none { 0pt } else { 4pt }),
    stroke: (bottom: rule),
    sticky: true,
    text(font: sans, size: s.size * size, weight: "bold", fill: s.accent, it.body),
  )
  // A screen reader speaks a link to a heading as its supplement and its page.
  [#heading(level: item.level, supplement: item.spoken, line-of(item.runs, s))#label(item.anchor)]
}

#let values(item, s) = block(width: 100%, spacing: s.gap * 1.2, {
  set text(size: s.small)
  set par(leading: 0.16em)
  let value((name, amount)) = [#line-of(name, s): #text(weight: "bold", size: s.size, line-of(amount, s))]
  // A short pair stays on one line; a long one is left free to wrap.
  let kept(pair) = if pair.short { box(value(pair.words)) } else { value(pair.words) }
  let lead = if "lead" in item { (text(size: s.size, weight: "bold", fill: s.accent, line-of(item.lead, s)),) }
  block(width: 100%, fill: s.tint, inset: (x: 3pt, y: 2.5pt), radius: 2pt, par({
    (lead + item.values.map(kept)).join([#h(0.7em) ])
  }))
})

// Key numbers as tiles, each under its label.
#let numbers(item, s) = block(width: 100%, spacing: s.gap * 1.3, breakable: false, {
  set par(leading: 0.04em)
  let tile((label, amount)) = {
    block(below: 0.12 * s.size, text(size: s.small, line-of(label, s)))
    text(size: s.size * 1.3, weight: "black", fill: s.accent, line-of(amount, s))
  }
  stack(spacing: 1.5pt, ..item.values.chunks(item.across).map(row => grid(
    columns: (1fr,) * row.len(),
    column-gutter: 1.5pt,
    inset: (x: 1.5pt, y: 2pt),
    align: center + bottom,
    fill: s.tint,
    ..row.map(tile),
  )))
})

// A stat line: each figure large, under its name, in as few even rows as fit.
#let stats(item, s) = context {
  set text(font: sans)
  let name(stat) = text(size: s.small, weight: "semibold", fill: white, line-of(stat.first(), s))
  let figure(stat) = text(size: s.size * 1.25, weight: "bold", line-of(stat.last(), s))
  let needs(stat) = calc.max(measure(name(stat)).width, measure(figure(stat)).width) + 3pt
  let dealt(count) = item.stats.chunks(calc.ceil(item.stats.len() / count))
  let fits(count) = dealt(count).all(row => row.map(needs).sum() <= s.width)
  let count = range(1, item.stats.len()).find(fits)
  let rows = dealt(if count == none { item.stats.len() } else { count })
  block(width: 100%, spacing: s.gap * 1.2, breakable: rows.len() > 4, for row in rows {
    let spare = calc.max(0pt, s.width - row.map(needs).sum()) / row.len()
    grid(
      columns: row.map(stat => (needs(stat) + spare) / 1pt * 1fr),
      align: center + horizon,
      inset: (y: 0.22 * s.size),
      fill: (_, y) => if y == 0 { s.accent } else { s.tint },
      stroke: (x, _) => if x > 0 { (left: 0.6pt + white) },
      ..row.map(name),
      ..row.map(figure),
    )
  })
}

#let see-also(item, s) = block(width: 100%, spacing: s.gap, {
  set text(font: sans, size: s.small, fill: soft)
  let cited(target) = towards(target.anchor, number => {
    gettext("{title}, p. {page}", s, title: line-of(target.runs, s), page: number)
  })
  par(gettext("See {pages}.", s, pages: item.targets.map(cited).join([; ])))
})

#let step(number, s) = box(
  fill: s.accent,
  radius: 1em,
  inset: (x: 0.27 * s.small),
  outset: (y: 0.03 * s.small),
  text(font: sans, size: s.small, weight: "bold", fill: white, number),
)

#let item-list(item, s, draw) = {
  let inner = s + (width: s.width - 1.6 * s.size, gap: s.gap * 0.6)
  let marker(index) = if item.steps == none { text(fill: s.accent)[#h(0.25em)•] } else {
    step(item.steps.at(index), s)
  }
  block(width: 100%, spacing: s.gap, sticky: sticks(item), grid(
    columns: (auto, 1fr),
    column-gutter: 0.4 * s.size,
    row-gutter: s.gap * 0.7,
    ..item.items.enumerate().map(((index, blocks)) => (marker(index), draw(blocks, inner))).flatten(),
  ))
}

// Text set apart from the rule's own: each style has its own shape, so that none needs colour.
#let aside(item, s, draw) = {
  let inset = s.size * if roomy { 0.7 } else { 0.4 }
  let dotted = (paint: soft, thickness: 1.2pt, dash: "dotted")
  let frame = (
    quote: (stroke: (left: 1pt + luma(150)), inset: (left: inset)),
    base-game: (stroke: (left: dotted), inset: (left: inset, y: 1pt)),
    ruling: (stroke: (left: 2pt + s.accent), fill: luma(244), inset: (x: inset, y: inset * 0.8)),
    call-out: (stroke: (left: 2pt + s.accent, rest: hairline), fill: s.tint, inset: (x: inset, y: inset * 0.8)),
    example: (stroke: hairline, radius: 2pt, inset: inset),
    notice: (stroke: 1.1pt + ink, radius: 2pt, inset: inset),
  ).at(item.style)
  let apart = item.style in ("ruling", "call-out", "example", "notice")
  set text(font: sans, size: s.table) if apart
  let inner = s + (width: s.width - 2 * inset, ..if apart { (gap: s.gap * 0.75) })
  let whole = roomy and item.short
  block(width: 100%, spacing: s.gap * 1.2, sticky: sticks(item), breakable: not whole, ..frame, draw(item.blocks, inner))
}

#let question(item, s) = block(width: 100%, spacing: s.gap, sticky: true, {
  anchor(item)
  par[#tag(item.label, s, filled: true)#h(0.15em) #text(weight: "bold", line-of(item.runs, s))#tags(item, s)]
})

#let leaves = (
  paragraph: paragraph,
  summary: summary,
  note: note,
  caption: caption,
  subtitle: subtitle,
  title: title,
  question: question,
  values: values,
  numbers: numbers,
  stats: stats,
  see-also: see-also,
  table: table-of,
)
#let branches = (list: item-list, aside: aside)

#let draw(blocks, s) = [#for item in blocks {
  if item.kind in leaves { leaves.at(item.kind)(item, s) } else { branches.at(item.kind)(item, s, draw) }
}]
