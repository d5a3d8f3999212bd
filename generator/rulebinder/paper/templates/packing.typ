// Arithmetic on measured blocks: which go in which column of which side of a sheet.

#let stacked(heights, gap) = heights.sum(default: 0pt) + gap * calc.max(0, heights.len() - 1)

// Where a column that starts at `from` must end, given that it may not pass `limit`.
#let column-end(heights, from, limit, room, gap) = {
  let (end, used) = (from, -gap)
  while end < limit and used + gap + heights.at(end) <= room {
    used += gap + heights.at(end)
    end += 1
  }
  end
}

// The split that makes two columns most even, with a liking for one at a section's start.
#let even-split(units, heights, from, end, room, gap) = {
  let cost(split) = {
    let taller = calc.max(stacked(heights.slice(from, split), gap), stacked(heights.slice(split, end), gap))
    let mid-section = split < end and units.at(split).section == none
    if taller > room { 2 * room + taller } else if mid-section { taller + 10 * gap } else { taller }
  }
  range(from + 1, end + 1).rev().sorted(key: cost).first()
}

// Sides, each a list of bands. A band is one wide unit or two columns, as lists of indexes.
// No unit may be taller than `side-room`; `first-room` is what the banner leaves of the first side.
#let pack(units, heights, first-room, side-room, gap) = {
  let (sides, room, from, run-end) = (((),), first-room, 0, 0)
  while from < units.len() {
    if heights.at(from) > room {
      sides.push(())
      room = side-room
    }
    let band = ((from,),)
    if not units.at(from).wide {
      run-end = calc.max(run-end, from)
      while run-end < units.len() and not units.at(run-end).wide { run-end += 1 }
      let split = column-end(heights, from, run-end, room, gap)
      let end = column-end(heights, split, run-end, room, gap)
      split = even-split(units, heights, from, end, room, gap)
      band = (range(from, split), range(split, end))
    }
    sides.last().push(band)
    room -= 1.5 * gap + calc.max(..band.map(column => stacked(column.map(index => heights.at(index)), gap)))
    from = band.flatten().last() + 1
    if from < run-end { room = -1pt }
  }
  sides
}
