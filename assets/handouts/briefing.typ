#import "hexes.typ": *
#let scenario = data.scenario

#let sample(body) = scale(26%, reflow: true, box(width: hex-width, height: 2 * radius, place(top + left, dx: hex-width / 2, dy: radius, box(body))))
#let legend = {
  let entries = board.grounds.pairs().map(((id, kind)) => (sample(ground(id)), (kind.name, kind.text)))
  let drops = board.cells.map(cell => cell.drops).flatten()
  let edge(drop) = line(length: 7mm, stroke: (..slope(drop), thickness: slope(drop).thickness * 0.6))
  if board.cells.any(cell => cell.level > 0) { entries.push((text(8pt, "▲▲"), phrases.height)) }
  if 1 in drops { entries.push((edge(1), phrases.slope)) }
  if 2 in drops { entries.push((edge(2), phrases.cliff)) }
  set text(8pt)
  grid(
    columns: (8mm, 1fr) * 4, column-gutter: 1.5mm, row-gutter: 1mm, align: (center + horizon, horizon) * 4,
    ..entries.map(((picture, words)) => (picture, term(words))).flatten(),
  )
}

#let band(side) = {
  section(if scenario.favours == side { say("favoured", side: phrases.sides.at(side)) } else { phrases.sides.at(side) })
  set text(8.5pt)
  grid(columns: (1fr, 1fr), gutter: 1mm, ..data.cards.filter(card => card.side == side and card.start != "").map(card => grid(
    columns: (6mm, 1fr), align: horizon, badge(side, card.mark, 5mm), [#serif(card.name) #say("at", hex: card.start)],
  )))
}

#let track(name, first, last) = grid(
  columns: (19mm, 1fr), align: horizon, serif(name),
  par(leading: 1mm, range(first, last + 1).map(n => tick-box(7mm, str(n))).join(h(1mm, weak: true))),
)

#let above = {
  small-caps(say("a_battle", game: data.title))
  block(above: 2.5mm, below: 3mm, heading(fitted-name(scenario.name, paper.width * 1mm - 20mm, 14mm, 30pt)))
  line(length: 100%, stroke: 1.2pt + ink)
  block(above: 3mm, below: 0mm, serif(11pt, weight: "regular", style: "italic", scenario.text))
}
#let below = {
  legend
  section(phrases.to_win)
  for (name, words) in scenario.objectives { term((name, words)) }
  par(scenario.last_resort)
  if scenario.events != () {
    section(phrases.events)
    for (name, words) in scenario.events { text(8.5pt, term((name, words))) }
  }
  grid(columns: (1fr, 1fr), column-gutter: 6mm, inset: (top: 2mm), band("blue"), band("amber"))
  section(if scenario.points > 0 { phrases.rounds_and_score } else { phrases.rounds })
  track(phrases.round, 1, scenario.rounds)
  if scenario.points > 0 { for side in phrases.sides.values() { track(side, 1, scenario.points) } }
  if data.replacements != () { par(text(8pt, data.replacements.join(" "))) }
}

// The map takes the room that the words leave.
#layout(room => {
  let words = measure(width: room.width, above + below).height
  above
  block(above: 4mm, below: 4mm, width: 100%, align(center, fit(room.width, calc.max(80mm, room.height - words - 12mm), draw(board.cells, zoom: 2))))
  below
})
