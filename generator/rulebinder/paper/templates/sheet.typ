// A quick reference in two columns. A table too wide for one takes both.

#import "style.typ": *
#import "blocks.typ": draw
#import "packing.typ": pack
#import "tables.typ": least-width

#let margin = 10mm
#let gutter = 5mm
#let usual = 8pt
#let larger = (10pt, 9.5pt, 9pt, 8.5pt)
#let smaller = (7.5pt, 7pt)
// More blocks than this take several sides at any size, so there is nothing to gain by measuring them.
#let many = 200
// Nor is there for a table with more rows than this, which no side can hold.
#let most-rows = 100

#let banner(sheet, width) = {
  let s = setting(sheet, 8.5pt, width)
  set text(size: s.size)
  block(width: 100%, stroke: (bottom: 2.2pt + s.accent), inset: (bottom: 4pt), below: 5pt, grid(
    columns: (1fr, auto),
    column-gutter: gutter,
    align: (start + bottom, end + bottom),
    {
      show heading: it => text(size: 20pt, weight: "black", fill: s.accent, it.body)
      heading(line-of(sheet.title, s))
    },
    box(width: 58mm, {
      set text(fill: soft)
      let kind = if data.layout == "sheet" { gettext("Quick reference", s) } else { gettext("House rules", s) }
      text(weight: "bold", tracking: 0.08em, fill: ink, upper(kind))
      if sheet.subtitle != () { linebreak() + line-of(sheet.subtitle, s) }
    }),
  ))
  draw(sheet.notices, s)
}

#let footer(sheet) = {
  let s = setting(sheet, smallest, 0pt)
  set text(size: smallest, fill: soft)
  block(width: 100%, stroke: (top: hairline), inset: (top: 2.5pt), grid(
    columns: (1fr, 12mm),
    align: (start, end),
    line-of(sheet.footer, s), context counter(page).display(),
  ))
}

#let section-bar(runs, s) = block(
  width: 100%,
  fill: s.accent,
  inset: (x: 0.5 * s.size, y: 0.28 * s.size),
  below: s.gap * 1.2,
  sticky: true,
  text(size: s.size * 1.12, weight: "bold", fill: white, line-of(runs, s)),
)

#let unit-of(unit, size) = {
  let s = setting(unit, size, unit.width)
  set text(size: size, lang: lang-of(unit))
  if unit.section != none { section-bar(unit.section, s) }
  draw(unit.blocks, s)
}

// A wide table near its section's start takes the heading, and what lies between, across with it.
#let with-widths(units, width) = {
  let column = (width - gutter) / 2
  let too-wide(item) = item.kind == "table" and item.may-span and least-width(item, 7.5pt) > column
  let (wide, start) = ((), 0)
  for (index, unit) in units.enumerate() {
    if unit.section != none { start = index }
    wide.push(unit.blocks.any(too-wide))
    if wide.last() and index - start <= 3 { for earlier in range(start, index) { wide.at(earlier) = true } }
  }
  units.zip(wide).map(((unit, wide)) => unit + (wide: wide, width: if wide { width } else { column }))
}

#let gap-at(size) = size * 0.55

// More space above a heading than between blocks. None of it is left at the top of a column.
#let lead(unit, size) = {
  let captioned = unit.blocks.first().kind in ("caption", "subtitle")
  size * if unit.section != none { 0.5 } else if captioned { 0.3 } else { 0 }
}

// The sides at one size of type, or none if some block is too tall to be kept whole.
#let plan-at(size, units, first-room, side-room) = {
  let heights = units.map(unit => measure(unit-of(unit, size), width: unit.width).height + lead(unit, size))
  if first-room <= 0pt or heights.any(height => height > side-room) { return none }
  let sides = pack(units, heights, first-room, side-room, gap-at(size))
  let share((unit, height)) = (height + gap-at(size)) / if unit.wide { 1 } else { 2 }
  let room = first-room + side-room * (sides.len() - 1)
  let filled = units.zip(heights).map(share).sum(default: 0pt) / room
  if sides.first() != () or units == () { (size: size, sides: sides, filled: filled) }
}

// As few sides as the usual size takes, in the largest type that keeps to them.
// Smaller type is only for meeting a limit. With no `sides`, blocks flow and split where they must.
#let best-plan(units, limit, ..room) = {
  if limit == none and units.len() > many and not units.any(unit => unit.wide) {
    return (size: usual, sides: none)
  }
  if units.any(unit => unit.blocks.any(item => item.kind == "table" and item.rows.len() > most-rows)) {
    return (size: if limit == none { usual } else { smallest }, sides: none)
  }
  let within(plan, count) = plan != none and (count == none or plan.sides.len() <= count)
  let plan = plan-at(usual, units, ..room)
  let first-within(sizes, count) = for size in sizes {
    let other = plan-at(size, units, ..room)
    if within(other, count) { return other }
  }
  let (other, fallback) = if within(plan, limit) {
    let hopeful = larger.filter(size => plan.sides.len() <= 2 and plan.filled * size / usual <= 1)
    (first-within(hopeful, plan.sides.len()), plan)
  } else if limit == none { (none, (size: usual, sides: none)) } else {
    (first-within(smaller, limit), (size: smallest, sides: none))
  }
  if other == none { fallback } else { other }
}

#let packed(sides, shown, gap) = for (number, bands) in sides.enumerate() {
  if number > 0 { pagebreak(weak: true) }
  for band in bands {
    block(width: 100%, above: gap * 1.5, grid(
      columns: (1fr,) * band.len(),
      column-gutter: gutter,
      ..band.map(column => [#for index in column { shown(index) }]),
    ))
  }
}

#let flowing(units, shown, gap) = {
  let run = ()
  let in-columns(run) = if run != () { block(above: gap * 1.5, columns(2, gutter: gutter, run.join())) }
  for (index, unit) in units.enumerate() {
    if unit.wide {
      in-columns(run) + shown(index)
      run = ()
    } else { run.push(shown(index)) }
  }
  in-columns(run)
}

// The limit is checked on the finished pages, not on the plan. Python reads this message.
#let check-limit(sheet, name) = context {
  let last = page-of(name) + sheet.sides - 1
  let over = query(label(name + "-end")).find(mark => mark.location().page() > last)
  if over != none { panic("over the limit: " + over.value) }
}

#let one-sheet(sheet, name, paper) = context {
  let (page-width, page-height) = paper-size(paper)
  let width = page-width - 2 * margin
  let foot = measure(footer(sheet), width: width).height
  let side-room = page-height - 2 * margin - foot - 1mm
  let first-room = side-room - measure(banner(sheet, width), width: width).height - 9pt
  let units = with-widths(sheet.units, width)
  let plan = best-plan(units, sheet.sides, first-room - 1pt, side-room - 1pt)
  let gap = gap-at(plan.size)
  let shown(index) = block(width: 100%, above: gap + lead(units.at(index), plan.size), {
    unit-of(units.at(index), plan.size)
    if sheet.sides != none { place[#metadata(units.at(index).id)#label(name + "-end")] }
  })
  set page(
    width: page-width,
    height: page-height,
    margin: (rest: margin, bottom: margin + foot + 1mm),
    footer: footer(sheet),
    footer-descent: 2mm,
  )
  block(below: 6pt, anchor((anchor: name)) + banner(sheet, width))
  if plan.sides == none { flowing(units, shown, gap) } else { packed(plan.sides, shown, gap) }
  if sheet.sides != none { place(check-limit(sheet, name)) }
}

#let main(sheets, paper) = document-of(for (number, sheet) in sheets.enumerate() {
  one-sheet(sheet, "sheet-" + str(number), paper)
})
