// The pictures that a chat shows for a link, one to a page. Type of the `smallest` size is about 10 pixels there.

#import "blocks.typ": draw
#import "style.typ": *
#import "tables.typ": column-groups

#let margin = 7pt
#let sizes = (13pt, 11pt, 9.5pt, 8.2pt, smallest)

#let cover(item, width) = {
  let s = setting(data, smallest, width)
  let drawn(size) = block(width: width - 2 * margin, {
    set align(center)
    set text(fill: white)
    if item.logo != none { block(below: 8pt, image(item.logo, height: 28pt, width: 60pt, fit: "contain")) }
    par(text(size: size, weight: "bold", line-of(item.title, s)))
    if item.subtitle != item.title {
      block(above: 7pt, below: 7pt, line(length: 30%, stroke: 0.8pt + white))
      par(text(size: 8pt, line-of(item.subtitle, s)))
    }
  })
  let fits(size) = measure(drawn(size)).height <= width - 2 * margin and item.widest * size <= width - 2 * margin
  let size = (24pt, 20pt, 16pt, 13pt).find(fits)
  block(width: 100%, height: 100%, fill: s.accent, align(center + horizon, drawn(if size == none { 10pt } else { size })))
}

#let heading-of(item, s) = block(width: s.width + 2 * margin, fill: s.accent, inset: (x: margin, y: 4.5pt), {
  set text(fill: white)
  par(text(size: 12pt, weight: "bold", line-of(item.title, s)))
  v(2pt)
  par({
    text(size: 7.5pt, line-of(item.subtitle, s))
    for mark in item.marks [#h(0.4em) #highlight(fill: white, radius: 1.5pt, extent: 2pt, text(fill: s.accent, weight: "bold", mark))]
  })
})

// A table's first rows and first group of columns, or a profile's first lines, and then what is missing.
#let abridged(item, rows, s) = {
  let (blocks, more-rows, more-columns) = ((), item.trimmed, 0)
  let tabled = item.blocks.any(each => each.kind == "table")
  for each in if tabled { item.blocks } else { item.blocks.slice(0, rows) } {
    if each.kind == "table" {
      let columns = column-groups(each, s.width / smallest).first().len()
      more-rows += calc.max(0, each.rows.len() - rows)
      more-columns += each.least.len() - columns
      each.rows = each.rows.slice(0, calc.min(rows, each.rows.len()))
      each.least = each.least.slice(0, columns)
    }
    blocks.push(each)
  }
  draw(blocks, s)
  block(above: s.gap, text(weight: "bold", fill: s.accent, if tabled and more-columns == 0 {
    gettext("Open the link for the other rows: {rows} more.", s, rows: more-rows)
  } else {
    gettext("This is only a part of the table. Open the link for the rest.", s)
  }))
}

// The largest type at which all of it fits; else as many rows as there is room for.
#let fitted(item, width, height) = {
  let at(size) = setting(data, size, width)
  let boxed(size, body) = block(width: width, text(size: size, body))
  let fits(body) = measure(body).height <= height
  if item.trimmed == 0 {
    for size in sizes {
      let whole = boxed(size, draw(item.blocks, at(size) + (small: calc.max(smallest, size * 0.75))))
      if fits(whole) { return whole }
    }
  }
  let cut(rows) = boxed(smallest, abridged(item, rows, at(smallest)))
  let (most, over) = (0, calc.max(..item.blocks.map(each => each.at("rows", default: item.blocks).len())) + 1)
  while over - most > 1 {
    let middle = calc.quo(most + over, 2)
    if fits(cut(middle)) { most = middle } else { over = middle }
  }
  if most > 0 { cut(most) } else { boxed(11pt, align(center, gettext("Open the link for the table.", data))) }
}

#let figures(item, width, height) = {
  let head = heading-of(item, setting(data, smallest, width - 2 * margin))
  let room = height - measure(head).height
  place(top, head)
  place(bottom, block(width: width, height: room, align(center + horizon, {
    set align(start)
    pad(x: margin, align(horizon, fitted(item, width - 2 * margin, room - margin)))
  })))
}

#let main(pages) = document-of(for item in pages {
  let (width, height) = item.pixels.map(pixels => pixels / data.ppi * 1in)
  page(width: width, height: height, margin: 0pt, fill: white, context {
    if "blocks" in item { figures(item, width, height) } else { cover(item, width) }
  })
})
