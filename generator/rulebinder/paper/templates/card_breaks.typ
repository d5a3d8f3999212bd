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
  let (starts, from) = ((), 0)
  while from < runs.len() {
    let (fits, limit) = (from + 1, calc.min(runs.len(), from + most))
    while fits < limit {
      let end = if from > 0 and limit == runs.len() { limit } else { calc.ceil((fits + limit) / 2) }
      if height(runs.slice(from, end)) <= if from == 0 { first-room } else { room } { fits = end } else {
        limit = end - 1
      }
    }
    starts.push(from)
    from = fits
  }
  while starts.len() > 1 and starts.last() - 1 > starts.at(-2) and height(runs.slice(starts.last())) < least {
    if height(runs.slice(starts.last() - 1)) > room { break }
    starts.last() -= 1
  }
  for (from, end) in starts.zip(starts.slice(1) + (runs.len(),)) { (joined(runs.slice(from, end).join()),) }
}
