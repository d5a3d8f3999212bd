// A white die on a coloured square of one inch. It stays inside the circle that a phone may crop an icon to.

#let ground = rgb(sys.inputs.colour)
#set page(width: 1in, height: 1in, margin: 0pt, fill: ground)
#place(center + horizon, square(size: 0.56in, radius: 0.09in, fill: white))
#for (x, y) in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)) {
  place(center + horizon, dx: x * 0.145in, dy: y * 0.145in, circle(radius: 0.052in, fill: ground))
}
