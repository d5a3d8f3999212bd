// Finished cards, nine to a page, with crop marks.

#import "style.typ": *
#import "cards.typ": card-height, card-width, margin, width

#let unprintable = 0.25in
#let mark = 0.35pt + black

// Marks stop short of what a home printer cannot reach. On Letter that leaves little room above and
// below, so each corner also has a cross.
#let crop-marks(count, left, top) = {
  let corners = range(count).map(index => (calc.rem(index, 3), calc.quo(index, 3)))
  corners = corners.map(((x, y)) => ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))).join().dedup()
  let reach(room) = calc.min(5mm, room - unprintable - 0.1mm)
  let arm(outer, room) = if outer { reach(room) } else { 1.5mm }
  for (x, y) in corners {
    let (across, down) = (left + x * card-width, top + y * card-height)
    let (before, after) = (arm(x == 0, left), arm((x + 1, y) not in corners, left))
    let (above, below) = (arm(y == 0, top), arm((x, y + 1) not in corners, top))
    place(line(start: (across - before, down), end: (across + after, down), stroke: mark))
    place(line(start: (across, down - above), end: (across, down + below), stroke: mark))
  }
}

// How many cards a rule takes is known only once they are set, so what says so is added here.
#let shown(face) = {
  let at(edge, body) = place(edge + left, dx: margin, dy: if edge == top { margin } else { -margin }, body)
  if face.number > 1 {
    let card = data.cards.at(face.card)
    let s = setting(card, smallest, width)
    at(top, block(width: width, inset: (bottom: 2pt), stroke: (bottom: 0.8pt + s.accent), {
      text(weight: "bold", fill: s.accent, line-of(card.short-title, s))
      text(fill: soft)[ #gettext("(continued)")]
    }))
  }
  place(image(face.pdf, page: face.page, width: card-width, height: card-height))
  if face.of > 1 { at(bottom, block(width: width, align(right, text(fill: soft)[#face.number/#face.of]))) }
}

#let main(paper, faces) = document-of({
  let (width, height) = paper-size(paper)
  let (left, top) = ((width - 3 * card-width) / 2, (height - 3 * card-height) / 2)
  set text(dir: ltr)
  set page(width: width, height: height, margin: 0pt)
  for nine in json(faces).chunks(9) {
    pagebreak(weak: true)
    for (index, face) in nine.enumerate() {
      place(dx: left + calc.rem(index, 3) * card-width, dy: top + calc.quo(index, 3) * card-height, {
        rect(width: card-width, height: card-height, inset: 0pt, stroke: 0.25pt + luma(200), shown(face))
      })
    }
    crop-marks(nine.len(), left, top)
  }
})
