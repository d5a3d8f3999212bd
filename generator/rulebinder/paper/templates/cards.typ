// Poker cards, one to a page, so that a long rule flows on to the next. `deck.typ` puts them on paper.

#import "style.typ": *
#import "blocks.typ": draw

#let (card-width, card-height) = (63mm, 88mm)
#let margin = 3mm
#let width = card-width - 2 * margin
// Left free at the top of every card but a rule's first, for `deck.typ` to say whose it is.
#let running-head = 4.4mm

#let qr-code(code, side) = image(format: "svg", width: side, bytes({
  let modules = str(code.modules)
  "<svg xmlns='http://www.w3.org/2000/svg' width='" + modules + "' height='" + modules + "'>"
  "<path stroke='#000' fill='none' d='" + code.path + "'/></svg>"
}))

#let head(card) = {
  let s = setting(card, smallest, width)
  let words = {
    if card.above != () { block(below: 2pt, text(fill: soft, weight: "semibold", line-of(card.above, s))) }
    set par(leading: 0.08em)
    text(size: 11pt, weight: "black", fill: s.accent, line-of(card.title, s))
  }
  let code = if card.code != none {
    let side = calc.max(12.5mm, card.code.modules * 0.42mm)
    block(width: side, height: side + 0.6mm, qr-code(card.code, side))
  }
  block(width: 100%, inset: (bottom: 1.2mm), stroke: (bottom: 1.4pt + s.accent), below: 1.8mm, {
    if code == none { words } else if card.code.modules > 41 { align(end, code) + words } else {
      grid(columns: (1fr, auto), column-gutter: 2mm, align: (bottom, top), words, code)
    }
  })
}

// The smallest type is also set closer, as a few more lines often save a card.
#let body(card, size) = {
  let s = setting(card, size, width)
  if size == smallest { s.gap *= 0.7 }
  set par(leading: 0.11em) if size == smallest
  text(size: size, draw(card.blocks, s))
}

// Its end is left free for the card's number.
#let footer(book) = block(width: 100%, stroke: (top: hairline), inset: (top: 2pt, right: 8mm), {
  set par(leading: 0.05em)
  set text(fill: soft)
  set align(left)
  line-of(book, (:))
})

// Nothing here asks where anything else is, so Typst needs only one pass.
#let main(sizes) = document-of(context {
  set page(width: card-width, height: card-height, footer-descent: 1mm)
  for (index, size) in json(sizes) {
    let (card, size) = (data.cards.at(index), size * 1pt)
    let bottom = margin + measure(footer(card.book), width: width).height + 1.1mm
    page(margin: (x: margin, top: margin + running-head, bottom: bottom), footer: footer(card.book), {
      v(-running-head)
      head(card)
      body(card, size)
      place[#metadata(none)<end>]
    })
  }
})
