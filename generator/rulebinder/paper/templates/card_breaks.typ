// Break what is too long for one card, at the places that `cards/breaks.py` allows.

// No card holds more runs than this.
#let most = 80

// Pieces of one block are one block again.
#let joined(pieces) = {
  let blocks = ()
  for piece in pieces {
    if blocks == () or blocks.last().id != piece.id {
      blocks.push(piece)
      continue
    }
    let whole = blocks.pop()
    for key in ("runs", "rows", "items", "steps", "blocks") {
      if key in whole { whole.at(key) += piece.at(key) }
    }
    blocks.push(whole)
  }
  blocks.map(item => if "blocks" in item { item + (blocks: joined(item.blocks)) } else { item })
}

// The blocks of each card. The last is given at least the height `least`, so that no line is left alone.
#let broken(runs, height-of, first-room, room, least) = {
  let height(some) = height-of(joined(some.join()))
  let (starts, from, usual) = ((), 0, calc.min(calc.ceil(runs.len() * 0.7), 16))
  while from < runs.len() {
    let (fits, limit) = (from + 1, calc.min(runs.len(), from + most))
    // Typst keeps all that it measures. A card mostly holds as many runs as the last, so that is tried first.
    let likely = (from + usual + 1, from + usual)
    while fits < limit {
      let end = if likely == () { calc.ceil((fits + limit) / 2) } else { calc.clamp(likely.pop(), fits + 1, limit) }
      if height(runs.slice(from, end)) <= if from == 0 { first-room } else { room } { fits = end } else {
        limit = end - 1
      }
    }
    starts.push(from)
    (from, usual) = (fits, fits - from)
  }
  while starts.len() > 1 and starts.last() - 1 > starts.at(-2) and height(runs.slice(starts.last())) < least {
    if height(runs.slice(starts.last() - 1)) > room { break }
    starts.last() -= 1
  }
  for (from, end) in starts.zip(starts.slice(1) + (runs.len(),)) { (joined(runs.slice(from, end).join()),) }
}
