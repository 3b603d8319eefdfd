#import "hexes.typ": *

#let width = paper.base * 1mm
#let height = 41mm
// To a pixel of the art: the widest figures fill the card.
#let unit = 0.215mm
#let cut = 0.6pt + ink
#let fold = (paint: faded, thickness: 0.5pt, dash: "dashed")

// One face, standing on half of the base. The back is mirrored, so that the warrior looks the same way from both sides.
#let half(card, back) = box(width: width, height: height + width / 2, {
  let side = card.side
  let lower-rim = rim(side, width / 2).filter(((_, y)) => y > -0.01mm)
  place(top + left, dx: width / 2, dy: height, polygon(fill: livery(side, "light"), stroke: none, ..lower-rim))
  place(top + left, rect(width: width, height: height, fill: wash(side)))
  let shape = ((width / 2, -height), ..lower-rim, (-width / 2, -height))
  place(top + left, dx: width / 2, dy: height, curve(stroke: cut, curve.move(shape.first()), ..shape.slice(1).map(curve.line)))
  place(top + left, dy: height, line(length: width, stroke: fold))
  let picture = image("/" + card.picture.file, width: card.picture.width * unit)
  place(bottom + center, dy: -width / 2 - 7mm, scale(x: if back { -100% } else { 100% }, fit(width - 1mm, height - 8mm, picture)))
  at(width / 2, height - 3.6mm, fitted-name(card.name, width - 2mm, 5.6mm, 9pt))
  place(top + if back { right } else { left }, pad(0.8mm, badge(side, card.mark, 5.5mm)))
  at(width / 2, height + 5mm, badge(side, card.mark, 7mm))
})

#let figure(card) = box(stack(rotate(180deg, half(card, true)), line(length: width, stroke: fold), half(card, false)))

#let wall = box(width: hex-width, height: 2 * radius, place(top + left, dx: hex-width / 2, dy: radius, box({
  hexagon(size: paper.base / paper.hex, fill: rgb(tints.wall).lighten(40%), stroke: cut)
  at(0mm, 0mm, stack(spacing: 2mm, icon(data.spell_icon, 10mm), fit(24mm, 4mm, serif(8pt, phrases.wall))))
})))

#title(phrases.the_figures, phrases.about_figures)
#grid(
  columns: (1fr,) * 6, row-gutter: 4mm, align: center,
  ..data.cards.map(card => (figure(card),) + (figure(card + (name: say("phantom", owner: card.name))),) * card.phantoms).flatten(),
  ..((wall,) * data.cards.map(card => card.walls).sum()).chunks(3).map(walls => box(stack(..walls))),
)

#include "counters.typ"
