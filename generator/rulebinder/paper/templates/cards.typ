// Poker cards, one to a page, so that a long rule flows on to the next. `deck.typ` puts them on paper.

#import "style.typ": *
#import "blocks.typ": draw

#let (card-width, card-height) = (63mm, 88mm)
#let margin = 3.2mm
#let width = card-width - 2 * margin
#let running-head = 4.6mm
#let larger = (9.5pt, 8.5pt, 8pt, 7.5pt)

// For measuring, a `blank` square does as well as the QR code, and costs much less.
#let head(card, blank) = {
  let s = setting(card, smallest, width)
  let words = {
    if card.above != () { block(below: 2pt, text(fill: soft, weight: "semibold", line-of(card.above, s))) }
    set par(leading: 0.08em)
    text(size: 11pt, weight: "black", fill: s.accent, line-of(card.title, s))
  }
  let code = if card.code != none {
    let side = calc.max(12.5mm, card.code.modules * 0.36mm)
    block(width: side, height: side + 0.6mm, if not blank {
      image(bytes(card.code.svg), format: "svg", width: side)
    })
  }
  block(width: 100%, inset: (bottom: 1.2mm), stroke: (bottom: 1.4pt + s.accent), below: 1.8mm, {
    if code == none { words } else if card.code.modules > 41 { align(end, code) + words } else {
      grid(columns: (1fr, auto), column-gutter: 2mm, align: (bottom, top), words, code)
    }
  })
}

#let face(card, size, blank: false) = {
  head(card, blank)
  text(size: size, draw(card.blocks, setting(card, size, width)))
}

#let footer(card, count) = block(width: 100%, stroke: (top: hairline), inset: (top: 2pt), {
  set par(leading: 0.05em)
  set text(fill: soft)
  grid(columns: (1fr, 7mm), align: (start, end), line-of(card.book, setting(card, smallest, width)), count)
})

// The size of type, and whether one card is enough. Measuring is most of the work, so it is done
// once at the smallest size and, as a rule, once more to confirm the size which that suggests.
#let fitted(card, room) = {
  let height(size) = measure(face(card, size, blank: true), width: width).height
  let least = height(smallest)
  let likely-within(room) = larger.filter(size => least * calc.pow(size / smallest, 1.5) <= room)
  let size = if least <= room { likely-within(room).find(size => height(size) <= room) } else {
    likely-within(1.6 * room).find(size => size <= 8pt)
  }
  (if size == none { smallest } else { size }, least <= room)
}

#let several(card, size, name, bottom) = {
  let number() = here().page() - page-of(name) + 1
  let total() = page-of(name + "-end") - page-of(name) + 1
  let continued = context if number() > 1 {
    let s = setting(card, smallest, width)
    block(width: 100%, inset: (bottom: 2pt), stroke: (bottom: 0.8pt + s.accent), {
      text(weight: "bold", fill: s.accent, line-of(card.short-title, s))
      text(fill: soft)[ (continued)]
    })
  }
  page(
    margin: (x: margin, top: margin + running-head, bottom: bottom),
    header: continued,
    footer: footer(card, context [#number()/#total()]),
    {
      anchor((anchor: name))
      v(-running-head)
      face(card, size)
      place(anchor((anchor: name + "-end")))
    },
  )
}

#let fit-of(card) = {
  let bottom = margin + measure(footer(card, none), width: width).height + 1.1mm
  let (size, single) = fitted(card, card-height - margin - bottom - 0.5pt)
  (size: size.pt(), single: single, bottom: bottom.pt())
}

// Measuring is a run of its own. Within `main`, Typst would do it again for each pass over the pages.
#let measured() = document-of(context [#metadata(data.cards.map(fit-of))<answer>])

#let main() = document-of({
  set page(width: card-width, height: card-height, header-ascent: 1.4mm, footer-descent: 1mm)
  for (number, (card, fit)) in data.cards.zip(json("fits.json")).enumerate() {
    let (size, bottom) = (fit.size * 1pt, fit.bottom * 1pt)
    if fit.single {
      page(margin: (rest: margin, bottom: bottom), footer: footer(card, none), face(card, size))
    } else { several(card, size, "card-" + str(number), bottom) }
  }
})
