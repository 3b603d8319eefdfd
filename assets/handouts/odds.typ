#import "style.typ": *
#let (tables, grids, dice, to_roll, waits, raises) = data.odds

// From light to dark and back, with lines between, so that neighbours differ in grey too.
#let shades = (mishap: "#5c1218", failure: "#e0776c", partial: "#e3f1ea", full: "#1f7468", critical: "#ffdf70")
#let bar(grades, chances) = stack(dir: ltr, ..grades.zip(chances).map(((grade, chance)) => rect(
  width: chance * 100%, height: 1em, fill: rgb(shades.at(grade)), stroke: 0.3pt + ink,
)))
#let swatch(grade) = box(square(size: 0.7em, fill: rgb(shades.at(grade)), stroke: 0.3pt + ink))

#let odds-table(odds, roomy) = block(breakable: false, {
  section(odds.title)
  let heads = (phrases.edge, ..odds.grades.map(grade => if roomy [#swatch(grade)~] + phrases.grades.at(grade)), phrases.effect)
  table(
    columns: if roomy { (auto,) * heads.len() + (1fr,) } else { (1fr,) * heads.len() },
    align: right + horizon, stroke: none,
    inset: if roomy { (x: 2.2mm, y: if to_roll == () and waits == () { if dice == "" { 2.2mm } else { 1.7mm } } else { 0.7mm }) } else { (x: 0.6mm, y: 0.95mm) },
    fill: (_, row) => if row > 0 and odds.rows.at(row - 1).edge == "0" { ruled.lighten(35%) } else if calc.odd(row) { parchment },
    ..heads.map(head => if roomy { strong(head) } else { layout(room => fit(room.width, 5mm, strong(head))) }), ..if roomy { ([],) },
    ..odds.rows.map(row => (strong(row.edge), ..row.shown, row.effect, ..if roomy { (bar(odds.grades, row.chances),) })).flatten(),
  )
})

#let odds-grid(odds) = block(breakable: false, {
  section[#swatch(odds.grade)~#phrases.grades.at(odds.grade) #h(1fr) #odds.roller]
  table(
    columns: (1fr,) * (1 + odds.defences.len()), align: right + horizon, stroke: none, inset: (x: 0.6mm, y: 0.8mm),
    fill: (_, row) => if calc.odd(row) { parchment },
    [], ..odds.defences.map(strong),
    ..odds.rows.map(((attack, ..chances)) => (strong(attack), ..chances)).flatten(),
  )
})

#title(phrases.the_odds, if grids != () { phrases.by_attack } else if raises { phrases.by_edge_with_raises } else { phrases.by_edge })

#if dice != "" {
  text(9.5pt, dice)
  v(4mm)
}

#if to_roll != () {
  section(phrases.to_roll)
  grid(columns: (1fr,) * 14, ..to_roll.map(((edge, needed)) => grid.cell(
    stroke: 0.4pt + ruled, inset: 1.3mm, align: center, fill: if edge == "0" { ruled.lighten(35%) },
    stack(spacing: 1.3mm, text(8pt, faded, edge), text(11pt, weight: "bold", needed)),
  )))
}

#if waits != () {
  section(phrases.waits)
  set text(8.5pt)
  table(
    columns: (auto,) + (1fr,) * 11, align: center, stroke: 0.4pt + ruled, inset: (x: 2mm, y: 1mm),
    fill: (column, row) => if row == 0 or column == 0 { parchment },
    ..(phrases.wait_dice, ..range(2, 13).map(str)).map(strong),
    ..waits.map(((speed, ticks)) => (strong(phrases.speed + " " + speed), ..ticks.map(str))).flatten(),
  )
}

#if grids != () {
  set text(8pt)
  grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 3mm, ..grids.map(odds-grid))
} else if tables.len() == 1 { odds-table(tables.first(), true) } else {
  let across = if tables.len() == 3 and to_roll != () { 3 } else { 2 }
  set text(if across == 3 { 7.5pt } else { 8.5pt })
  v(2mm)
  grid(columns: (1fr,) * across, gutter: 5mm, ..tables.map(odds => odds-table(odds, false)))
}
