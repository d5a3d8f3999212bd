// The faces of cards, one to a page. `card_pages.typ` puts them on paper.

#import "style.typ": *
#import "blocks.typ": draw
#import "card_breaks.typ": broken

#let (card-width, card-height, margin) = ("width", "height", "margin").map(key => data.shape.at(key) * 1mm)
#let width = card-width - 2 * margin
#let title-size = data.shape.title * 1pt
// The least type that reads at arm's length. Only a rule's own words go smaller, to keep to one card.
#let easy = 8pt
// Left free at the top of every card but a rule's first, to say whose it is.
#let head-room = 6.2mm

#let qr-code(code, side) = image(format: "svg", width: side, bytes({
  let modules = str(code.modules)
  "<svg xmlns='http://www.w3.org/2000/svg' width='" + modules + "' height='" + modules + "'>"
  "<path stroke='#000' fill='none' d='" + code.path + "'/></svg>"
}))

#let band = (radius: 1.2mm, inset: (x: 1.8mm, y: 1.1mm))

#let head(face) = {
  let s = setting(face, easy, width)
  let side = if face.code == none { 0pt } else { calc.max(3.2 * title-size, face.code.modules * 0.42mm) }
  let words = {
    set text(fill: white)
    set par(leading: 0.06em)
    if face.above != () { block(below: 1pt, line-of(face.above, s)) }
    text(size: title-size, weight: "black", line-of(face.title, s))
    if face.in-part {
      block(above: 1.5pt, emph(gettext("Not the whole rule", s)) + if side > 0pt [#h(1fr)→])
    }
  }
  let banner = block.with(width: 100%, fill: s.accent, ..band)
  block(width: 100%, below: 1.7mm, if side == 0pt { banner(words) } else if face.code.modules > 41 {
    align(end, block(below: 1.7mm, qr-code(face.code, side))) + banner(words)
  } else {
    // Beside a strut, so that the band is never shorter than the code.
    let tall = grid(columns: (0pt, 1fr), align: horizon, v(side - 2 * band.inset.y), words)
    grid(columns: (1fr, auto), column-gutter: 1.8mm, banner(tall), qr-code(face.code, side))
  })
}

#let running-head(face, words) = {
  let s = setting(face, easy, width)
  set text(size: easy, fill: white)
  block(width: width, fill: s.accent, ..band, text(weight: "bold", line-of(face.short-title, s)) + [ #words])
}

// All that `body` needs of a face. Typst would hash the rest of it at every call.
#let style-of(face) = (size: face.size, colour: face.colour, language: face.language, chosen: face.chosen)

// The smallest type is also set closer, as a few more lines often save a card.
#let body(face, blocks) = {
  let size = face.size * 1pt
  let least = calc.min(size, easy)
  let s = setting(face, size, width)
  let small = calc.max(least, calc.min(s.small, 0.9 * title-size))
  s += (smallest: least, unsplit: if face.chosen { least } else { smallest }, small: small)
  if size <= easy { s.gap *= 0.8 }
  set par(leading: 0.14em) if size <= easy
  text(size: size, lang: lang-of(face), draw(blocks, s))
}

// Its end is left free for the card's number.
#let footer(book) = block(width: 100%, stroke: (top: hairline), inset: (top: 1.5pt, right: 8mm), {
  set par(leading: 0.05em)
  set text(size: easy, fill: soft)
  set align(left)
  line-of(book, (:))
})

#let die(side, colour) = block(width: side, height: side, radius: side / 6, fill: white, {
  for (x, y) in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)) {
    place(center + horizon, dx: x * side / 4, dy: y * side / 4, circle(radius: side / 11, fill: colour))
  }
})

#let back(face) = {
  let s = setting(face, easy, width)
  set text(fill: white)
  set par(leading: 0.1em)
  let inner = block.with(width: 100%, height: 100%, radius: 1.2mm, inset: 2mm)
  inner(fill: s.accent, inner(stroke: 0.8pt + white, align(center + horizon, {
    rotate(-12deg, die(width / 4, s.accent))
    block(above: 6mm, text(size: 1.25 * title-size, weight: "black", line-of(face.title, s)))
    block(above: 2.5mm, text(size: 0.8 * title-size, line-of(face.subtitle, s)))
  })))
}

#let parts-of(face, room) = if "runs" not in face or face.runs == () { (face.blocks,) } else {
  let bare = style-of(face)
  let height-of(blocks) = measure(body(bare, blocks), width: width).height
  let first-room = room + head-room - measure(head(face), width: width).height - 1.7mm
  broken(face.runs, height-of, first-room, room, if face.chosen { room / 3 } else { 2.5 * easy })
}

// Nothing here asks where anything else is, so Typst needs only one pass.
#let main(faces) = document-of(context {
  set page(width: card-width, height: card-height, footer-descent: 0.8mm)
  set text(size: easy)
  let end = place[#metadata(none)<end>]
  for face in faces {
    if face.side == "back" {
      page(margin: margin, end + back(face))
      continue
    }
    let bottom = margin + measure(footer(face.book), width: width).height + 0.9mm
    let parts = parts-of(face, card-height - margin - head-room - bottom - 0.5pt)
    page(margin: (x: margin, top: margin + head-room, bottom: bottom), footer: footer(face.book), {
      if face.side == "rest" { place(dy: -head-room, running-head(face, gettext("(the rest)", face))) } else {
        v(-head-room)
        head(face)
      }
      parts.map(body.with(style-of(face))).join(colbreak())
      end
    })
  }
})
