#import "style.typ": *

#let (box-size, in-a-row) = (4.1mm, 20)
// A greater pool is written down, not ticked.
#let most-boxes = 80

#let track(pool) = block(above: 2mm, below: 0mm, {
  block(below: 1mm)[#icon(pool.icon, 3.2mm) #serif(8.5pt)[#pool.pool #pool.most] #h(1fr) #text(7pt, pool.note)]
  if pool.most > most-boxes { rect(width: 100%, height: 2 * box-size, stroke: 0.5pt + ink, radius: 0.5mm) } else {
    // Below zero, it runs on to the end of the row.
    let spare = if pool.below_zero { 4 + calc.rem-euclid(-pool.most - 5, in-a-row) } else { 0 }
    grid(columns: (1fr,) * in-a-row, row-gutter: 0.4mm, ..range(pool.most, -spare - 1, step: -1).map(points => {
      if points > pool.low { tick-box(box-size, str(points)) }
      else if points > 0 { tick-box(box-size, strong(str(points)), fill: ruled.lighten(25%), stroke: 1pt + ink) }
      else if points == 0 { tick-box(box-size, text(white, strong("0")), fill: ink) }
      else { tick-box(box-size, text(0.85em, faded, str(points)), radius: 50%, stroke: 0.4pt + faded) }
    }))
  }
})

#let ratings(card) = table(
  columns: (auto, 1fr, auto, auto, auto), align: (left + horizon,) * 2 + (center + horizon,) * 3, stroke: none,
  inset: (x: 0.8mm, y: 0.55mm), fill: (_, row) => if calc.odd(row) { parchment },
  ..("", "", ..phrases.ratings).map(text.with(6.5pt, faded, weight: "bold")),
  ..card.ratings.map(row => (
    [#icon(row.icon, 2.8mm) #row.name], text(7pt, row.weapon), ..(row.attack, row.defence, row.hit).map(strong),
  )).flatten(),
)

#let scores(terms) = grid(columns: (1fr,) * terms.len(), align: center, ..terms.map(((name, value)) => stack(
  spacing: 1mm, layout(room => fit(room.width - 0.6mm, 4mm, text(6pt, faded, weight: "bold", upper(name)))), text(9.5pt, weight: "bold", value),
)))

#let face(card, note-size) = {
  set text(8.5pt)
  block(fill: wash(card.side), width: 100%, inset: 1.5mm, radius: 1.5mm, below: 2mm, grid(
    columns: (9.5mm, 1fr, 22mm), align: horizon, badge(card.side, card.mark, 8mm),
    stack(spacing: 1.5mm, fitted-name(card.name, 54mm, 8mm, 14pt), ..if card.text != "" { (serif(6.5pt, faded, weight: "regular", style: "italic", card.text),) }),
    align(right, text(7pt)[#if card.kind != card.name [#card.kind \ ] #strong(if card.start == "" { phrases.sides.at(card.side) } else { say("starts", side: phrases.sides.at(card.side), hex: card.start) })]),
  ))
  if card.attributes != () { block(below: 2mm, scores(card.attributes)) }
  if card.stats != () { block(below: 2mm, fill: parchment, inset: (y: 1mm), radius: 1mm, scores(card.stats)) }
  grid(
    columns: (23mm, 1fr), column-gutter: 1.5mm,
    stack(spacing: 1.5mm, image("/" + card.picture.file, width: 100%, height: 23mm, fit: "contain"), scores(card.facts)),
    ratings(card),
  )
  block(above: 2mm, below: 0mm, text(note-size, for note in card.notes { term(note) }))
  for pool in card.tracks { track(pool) }
  block(above: 2mm, text(7.5pt, card.tallies.map(((name, count)) => box[
    #strong(name) #range(count).map(_ => box(baseline: 0.7mm, circle(radius: 1.6mm, stroke: 0.5pt + ink))).join(h(0.5mm))
  ]).join(h(3mm, weak: true))))
}

// Four go on a sheet, unless a card has more to say than the smallest type will hold. It then runs on.
#layout(room => {
  let head = title(phrases.the_warriors, phrases.about_cards)
  let (gutter, inset) = (3mm, 2mm)
  let width = (room.width - gutter) / 2
  let half = (room.height - measure(head, width: room.width).height - 3.5mm - gutter) / 2 - 0.5mm
  let height(card, size) = measure(face(card, size), width: width - 2 * inset).height + 2 * inset
  let framed(card) = {
    let size = (7.5pt, 7pt, 6.5pt).find(size => size == 6.5pt or height(card, size) <= half)
    block(
      width: 100%, breakable: height(card, size) > 2 * half,
      stroke: 0.7pt + ink, inset: inset, spacing: gutter, face(card, size),
    )
  }
  head
  columns(2, gutter: gutter, data.cards.map(framed).join())
})
