// Finished faces on their pages, with marks to cut and fold by.

#import "style.typ": *
#import "cards.typ": card-height, card-width, easy, margin, running-head

#let unprintable = 0.25in
#let mark = 0.35pt + black

// Marks stop short of what a home printer cannot reach. On Letter that leaves little room above and
// below, so each corner also has a cross. Between cuts that are two cards apart lies a fold.
#let marks(cells, cut, left, top) = {
  let corners = cells.map(((x, y)) => ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))).join().dedup()
  let arm(room, towards, outer) = if towards in corners { 1.5mm } else if outer {
    calc.min(5mm, room - unprintable - 0.1mm)
  } else { 1.5mm }
  let (last-x, last-y) = (0, 1).map(axis => calc.max(..corners.map(corner => corner.at(axis))))
  for (x, y) in corners {
    let (across, down) = (left + x * card-width, top + y * card-height)
    if calc.rem(x, cut) != 0 {
      let dashed = (paint: luma(120), thickness: 0.35pt, dash: "dashed")
      if (x, y) in cells { place(line(start: (across, down), angle: 90deg, length: card-height, stroke: dashed)) }
      continue
    }
    let (before, after) = (arm(left, (x - 1, y), x == 0), arm(left, (x + 1, y), x == last-x))
    let (above, below) = (arm(top, (x, y - 1), y == 0), arm(top, (x, y + 1), y == last-y))
    if calc.min(before, after, above, below) < 0pt { continue }
    place(line(start: (across - before, down), end: (across + after, down), stroke: mark))
    place(line(start: (across, down - above), end: (across, down + below), stroke: mark))
  }
}

// How many cards a rule takes is known only once they are set, so what says so is added here.
#let shown(face) = {
  if face.at("number", default: 1) > 1 {
    place(dx: margin, dy: margin, running-head(face, gettext("(continued)", face)))
  }
  place(image(face.pdf, page: face.page, width: card-width, height: card-height))
  if face.at("of", default: 1) > 1 {
    place(bottom + right, dx: -margin, dy: -margin - 0.1mm, text(size: easy, fill: soft)[#face.number/#face.of])
  }
}

// The arguments are a `Laid`, of `cards/pages.py`.
#let main(pages, paper, grid, cut) = document-of({
  let ((width, height), (across, down)) = (paper.map(side => side * 1mm), grid)
  let (left, top) = ((width - across * card-width) / 2, (height - down * card-height) / 2)
  let outline = if cut != none { 0.25pt + luma(200) }
  set text(dir: ltr)
  set page(width: width, height: height, margin: 0pt)
  for faces in pages {
    pagebreak(weak: true)
    let cells = ()
    for (index, face) in faces.enumerate().filter(((_, face)) => face != none) {
      let (x, y) = (calc.rem(index, across), calc.quo(index, across))
      cells.push((x, y))
      place(dx: left + x * card-width, dy: top + y * card-height, {
        rect(width: card-width, height: card-height, inset: 0pt, stroke: outline, shown(face))
      })
    }
    if cut != none { marks(cells, cut, left, top) }
  }
})
