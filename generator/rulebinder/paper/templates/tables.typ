// Tables. Each comes with its columns' `least` and `most` useful widths, in ems.

#import "style.typ": *

#let (tight, easy) = (0.5, 0.8)
// The most lines that a table is never split at, and the ems above and below a cell's text.
#let (kept-whole, cell-margin) = (booklet: (18, 0.25), cards: (4, 0.14)).at(data.layout, default: (10, 0.2))

#let very-long = 500

#let needed(grid, columns, padding: tight) = columns.map(index => grid.least.at(index) + padding).sum()

// The narrowest that a table can be without being split, at a size of type.
#let least-width(grid, size) = needed(grid, range(grid.least.len()), padding: easy) * size

// Columns in as few groups as fit, evenly filled. Each group repeats the rows' headings.
#let column-groups(grid, room) = {
  let headings = range(grid.fixed)
  let grouped(limit) = {
    let groups = (headings,)
    for index in range(grid.fixed, grid.least.len()) {
      let latest = groups.last()
      let full = latest.len() - grid.fixed >= limit or needed(grid, latest + (index,)) > room
      if latest != headings and full { groups.push(headings + (index,)) } else { groups.last().push(index) }
    }
    groups
  }
  let greedy = grouped(grid.least.len())
  if greedy.len() == 1 { return greedy }
  let even = grouped(calc.ceil((grid.least.len() - grid.fixed) / greedy.len()))
  if even.len() == greedy.len() { even } else { greedy }
}

// Every column gets its least width; what is left goes to those that would otherwise wrap.
#let shares(grid, columns, room, padding) = {
  let least = columns.map(index => grid.least.at(index) + padding)
  let most = columns.map(index => grid.most.at(index) + padding)
  if most.sum() <= room {
    return most.map(width => width + (room - most.sum()) / most.len())
  }
  if least.sum() >= room { return least }
  let part = (room - least.sum()) / (most.sum() - least.sum())
  least.zip(most).map(((low, high)) => low + (high - low) * part)
}

// A head may be just as wide as its column. With less inset, rounding cannot break a word such as 5–10.
#let head(grid, columns, s, inset) = {
  let cell(runs, ..options) = table.cell(
    fill: s.shade,
    align: bottom,
    inset: (right: 0.8 * inset),
    breakable: not grid.repeat-head,
    ..options,
    text(weight: "bold", line-of(runs, s)),
  )
  let corner = grid.head.slice(0, grid.fixed)
  let others = columns.slice(grid.fixed).map(index => cell(grid.head.at(index)))
  let cells = if grid.over == none { corner.map(cell) + others } else {
    let over = cell(grid.over, colspan: others.len(), align: center + bottom, inset: (bottom: 0pt))
    (..corner.map(cell.with(rowspan: 2)), over, ..others)
  }
  // A true head cannot be split, so one that might outgrow a card is set as ordinary rows.
  if grid.repeat-head { (table.header(..cells),) } else { cells }
}

#let part(grid, columns, s) = {
  let unwrapped = s.width / columns.map(index => grid.most.at(index) + easy).sum()
  let wanted = calc.min(s.table, calc.max(unwrapped, s.table * 0.92))
  let least = calc.max(smallest, calc.min(s.smallest, s.width / needed(grid, columns)))
  let size = calc.max(least, calc.min(wanted, s.width / needed(grid, columns, padding: easy)))
  let padding = if needed(grid, columns, padding: easy) * size > s.width + 0.1pt { tight } else { easy }
  let natural = columns.map(index => grid.most.at(index) + 3 * padding).sum() * size
  let width = if roomy { calc.min(s.width, calc.max(natural, s.width * 0.5)) } else { s.width }
  let head-rows = if grid.head == none { 0 } else if grid.over == none { 1 } else { 2 }
  let sides = columns.map(index => if grid.centred.at(index) { center } else { start })
  // Typst keeps the result of every call, and hashes all that the function can see. So a cell makes none.
  let cells = for row in grid.rows {
    for index in columns {
      let runs = row.cells.at(index)
      let shown = if runs.len() == 1 and type(runs.first()) == str { runs.first() } else { line-of(runs, s) }
      if index < grid.bold { shown = text(weight: "semibold", shown) }
      (if row.tall { table.cell(breakable: true, shown) } else { shown },)
    }
  }
  set text(font: sans, size: size)
  // Padding each cell takes a fifth of a very long table's memory. Gutters and taller lines leave the same room.
  let padded = grid.rows.len() <= very-long
  let extra = if padded { 0em } else { cell-margin * 1em }
  set text(top-edge: 0.76em + extra, bottom-edge: -0.2em - extra)
  set par(leading: 0.14em - 2 * extra)
  set table.cell(breakable: false)
  let long = grid.lines > kept-whole
  // A long table that stuck to what follows would start a new page whenever it could not end on this one.
  let sticky = not long and grid.at("sticky", default: false)
  block(width: width, breakable: long, sticky: sticky, above: s.gap * 0.6, below: s.gap * 1.5, table(
    columns: shares(grid, columns, width / size, padding).map(share => share * 1fr),
    ..if padded { (inset: (x: padding / 2 * size, y: cell-margin * size)) } else {
      (inset: 0pt, column-gutter: tight * size)
    },
    align: sides,
    stroke: none,
    fill: (x, y) => if calc.odd(y - head-rows) { s.tint },
    table.hline(stroke: 0.7pt + s.accent),
    ..if head-rows > 0 { head(grid, columns, s, if padded { padding / 2 * size } else { 0pt }) },
    ..cells,
    table.hline(stroke: 0.4pt + s.accent),
  ))
}

#let table-of(grid, s) = for columns in column-groups(grid, s.width / s.unsplit) {
  part(grid, columns, s)
}
