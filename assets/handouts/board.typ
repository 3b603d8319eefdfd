#import "hexes.typ": *

#let (step-x, step-y) = (board.width / board.across * 1mm, board.height / board.down * 1mm)
#let flap = board.flap * 1mm
#let sheet-name(column, row) = str(row * board.across + column + 1)

// Half of it is on each of two sheets, and it is whole when they are joined aright.
#let joining-mark = rotate(45deg, square(size: 3mm, fill: ink, stroke: 0.8pt + white))

#let sheet(tile) = {
  let (joins-right, joins-below) = (tile.column + 1 < board.across, tile.row + 1 < board.down)
  let (width, height) = (step-x + if joins-right { flap } else { 0mm }, step-y + if joins-below { flap } else { 0mm })
  box(width: width, height: height, clip: true, stroke: 0.4pt + ink, {
    place(top + left, dx: -tile.column * step-x, dy: -tile.row * step-y, draw(tile.hexes.map(spot => board.cells.at(spot))))
    let cover(column, row, length) = box(
      width: length, height: flap, fill: white, stroke: (paint: ink, thickness: 0.4pt, dash: "dashed"),
      align(center + horizon, small-caps(say("glue", n: sheet-name(column, row)))),
    )
    if joins-right { place(top + left, dx: step-x, rotate(90deg, reflow: true, cover(tile.column + 1, tile.row, height))) }
    if joins-below { place(top + left, dy: step-y, cover(tile.column, tile.row + 1, width)) }
    for share in (0.15, 0.85) {
      if tile.column > 0 { at(0mm, share * step-y, joining-mark) }
      if joins-right { at(step-x, share * step-y, joining-mark) }
      if tile.row > 0 { at(share * step-x, 0mm, joining-mark) }
      if joins-below { at(share * step-x, step-y, joining-mark) }
    }
  })
}

#let ruler = box(width: hex-width, height: 2mm, stroke: (top: none, rest: 0.6pt + ink))
#for tile in board.tiles {
  let place-name = say("sheet", n: sheet-name(tile.column, tile.row), all: board.tiles.len(), row: tile.row + 1, column: tile.column + 1)
  let note = [#strong(place-name) #h(2mm) #say("trim", width: paper.hex) #ruler]
  page(flipped: board.landscape, footer: footer(note), {
    if tile == board.tiles.first() { place(hide(heading(phrases.the_board))) }
    sheet(tile)
  })
}
