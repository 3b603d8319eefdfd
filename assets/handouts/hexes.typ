// The board's hexes, always drawn at table size.
#import "style.typ": *

#let board = data.board
#let hex-width = paper.hex * 1mm
#let radius = hex-width / calc.sqrt(3)
// The edge from corner `n` to the next faces direction `n`.
#let corner(n, size: 1) = (calc.cos, calc.sin).map(part => size * radius * part(60deg * n - 30deg))
#let hexagon(size: 1, ..style) = place(top + left, polygon(..style, ..range(6).map(corner.with(size: size))))

#let tints = (
  grass: "#eef4dc", road: "#f0e2c0", bridge: "#e2c596", rubble: "#e6e3de", shallows: "#d8eef4", woods: "#cfe3b4",
  barricade: "#ecdcc0", fire: "#fbd9b8", wall: "#a9a5ad", deep_water: "#6fa6c9",
)
#let textured = ("grass", "road", "bridge", "shallows", "deep_water")
#let starts = data.cards.filter(card => card.start != "").map(card => (card.start, card)).to-dict()

#let tag(body, fill: white) = box(fill: fill, radius: 0.8mm, inset: (x: 0.9mm, y: 0.7mm), body)

#let hatching(number, paint) = {
  let (step, stroke) = (4mm + 2mm * calc.quo(number, 6), 0.5pt + paint)
  let rule(from, to) = place(line(start: from.map(n => n * step), end: to.map(n => n * step), stroke: stroke))
  let (rising, falling) = (rule((0, 1), (1, 0)), rule((0, 0), (1, 1)))
  let (level, upright) = (rule((0, 0.5), (1, 0.5)), rule((0.5, 0), (0.5, 1)))
  let dot = place(dx: step / 2, dy: step / 2, circle(radius: 0.45mm, fill: paint))
  tiling(size: (step, step), (rising, dot, level, rising + falling, upright, level + upright).at(calc.rem(number, 6)))
}

// All of these are drawn round the origin.
#let ground(terrain, level: 0) = {
  let kind = board.grounds.at(terrain)
  // Paler than on the screen, to save ink and to keep the lettering clear.
  let tint = if kind.colour == "" { rgb(tints.at(kind.like)) } else { rgb(kind.colour).lighten(35%) }
  let raised = level * if kind.colour == "" { 22% } else { 8% }
  hexagon(fill: color.mix((tint, 100% - raised), (rgb("#c9a55c"), raised)))
  if kind.hatching != none { hexagon(fill: hatching(kind.hatching, tint.darken(25%))) }
  if kind.floor != none { at(0mm, 0mm, image("/" + kind.floor.file, width: hex-width)) }
  else if kind.like in textured and (kind.like != "grass" or kind.colour == "") { at(0mm, 0mm, image("ground/" + kind.like + ".svg", width: hex-width)) }
  hexagon(stroke: 0.5pt + faded)
  if kind.scenery != none { at(0mm, 0mm, image("/" + kind.scenery.file, width: 23mm, height: 18mm, fit: "contain")) }
}

#let slope(drop) = (paint: ink, thickness: if drop > 1 { 1.9mm } else { 0.6mm }, cap: "round")

#let goal-ring(side) = hexagon(
  size: 0.88, stroke: (paint: if side == none { accent } else { livery(side, "dark") }, thickness: 0.9mm, dash: (2.4mm, 1.2mm)),
)

// `zoom` enlarges the lettering, for a board that will be shrunk.
#let markings(cell, zoom) = {
  for (n, drop) in cell.drops.enumerate() {
    if drop > 0 { place(top + left, line(start: corner(n), end: corner(n + 1), stroke: slope(drop))) }
  }
  let start = starts.at(cell.name, default: none)
  if cell.goal != none {
    goal-ring(cell.goal.side)
    at(0mm, if start == none { 0mm } else { 5mm }, fit(24mm, 9mm, tag(fill: ink, text(8pt * zoom, white, weight: "bold", cell.goal.label))))
  }
  if start != none { at(0mm, if cell.goal == none { 0mm } else { -2mm }, badge(start.side, start.mark, 10mm * zoom)) }
  let height = if cell.level > 0 { " " + "▲" * cell.level }
  at(0mm, -11mm, tag(fill: white.transparentize(25%), text(7pt * zoom, weight: "bold", cell.name + height)))
  if zoom == 1 and cell.terrain != "grass" {
    at(0mm, 10.5mm, fit(16mm, 4mm, tag(fill: white.transparentize(25%), text(6.5pt, board.grounds.at(cell.terrain).name))))
  }
}

// Markings go on last, so that no hex covers its neighbour's cliff.
#let draw(cells, zoom: 1) = box(width: board.width * 1mm, height: board.height * 1mm, {
  let on(cell, body) = place(top + left, dx: cell.x * 1mm, dy: cell.y * 1mm, box(body))
  for cell in cells { on(cell, ground(cell.terrain, level: cell.level)) }
  for cell in cells { on(cell, markings(cell, zoom)) }
})
