// What every page shares. `data` is written by game/handouts/printing.py.
#let data = json("/pages.json")
#let paper = data.paper
// The words are in game/handouts/words.py. `say` fills in their holes.
#let phrases = data.words
#let say(key, ..holes) = phrases.at(key).replace(regex("\\{(\\w+)\\}"), hole => str(holes.named().at(hole.captures.first())))
#let ink = rgb(data.ink)
#let (accent, faded, ruled, parchment) = ("#8f201c", "#5c4e3c", "#b09b72", "#f7efda").map(rgb)
#let livery(side, tone) = rgb(data.livery.at(side).at(tone))
#let wash(side) = livery(side, "light").lighten(55%)

#let serif = text.with(font: ("Source Serif Pro", "Source Sans Pro"), weight: "bold")
#let small-caps(words) = text(7pt, faded, weight: "bold", tracking: 0.4pt, upper(words))
#let icon(file, size) = box(image("/" + file, width: size), baseline: 22%)
#let term((name, words)) = par[#serif(name + ".") #words]

// Shrinks whatever is too big for its room.
#let fit(width, height, body) = context {
  let size = measure(body)
  scale(calc.min(1, width / calc.max(size.width, 1pt), height / calc.max(size.height, 1pt)) * 100%, reflow: true, box(width: size.width, body))
}

// A name that wraps, in the largest type that its room allows.
#let fitted-name(name, width, height, size) = context {
  let set-at(size) = block(width: width, par(leading: 0.35em, serif(size, name)))
  let sizes = range(20, 5, step: -1).map(step => size * step / 20)
  set-at(sizes.find(size => size == sizes.last() or measure(set-at(size)).height <= height))
}

// Centres `body` on a point.
#let at(x, y, body) = place(top + left, dx: x - 50mm, dy: y - 50mm, box(width: 100mm, height: 100mm, align(center + horizon, body)))

// Blue is round and amber is spiked. The points of its outline round the origin, from the east clockwise.
#let rim(side, radius) = {
  let count = if side == "blue" { 48 } else { 16 }
  range(count).map(n => {
    let reach = if side == "amber" and calc.odd(n) { 0.74 * radius } else { radius }
    (reach * calc.cos(360deg * n / count), reach * calc.sin(360deg * n / count))
  })
}

#let badge(side, mark, size) = box(width: size, height: size, {
  let radius = size * if side == "blue" { 0.44 } else { 0.54 }
  let fill = livery(side, if side == "blue" { "dark" } else { "main" })
  place(top + left, dx: size / 2, dy: size / 2, polygon(fill: fill, stroke: size / 22 + ink, ..rim(side, radius)))
  let type-size = size * if mark.len() > 2 { 0.36 } else { 0.48 }
  at(size / 2, size / 2, text(type-size, if side == "blue" { white } else { ink }, weight: "black", mark))
})

#let tick-box(size, label, ..style) = box(
  width: size, height: size, stroke: 0.5pt + ink, radius: 0.5mm, ..style,
  align(center + horizon, text(size * 0.52, label)),
)

#let title(words, note) = block(below: 3.5mm, width: 100%, stroke: (bottom: 1.2pt + ink), inset: (bottom: 2.2mm), grid(
  columns: (auto, 1fr), column-gutter: 6mm, align: (bottom, right + bottom),
  heading(serif(21pt, weight: "black", words)), text(8.5pt, faded, note),
))

#let section(words) = block(
  sticky: true, above: 1.3em, below: 0.6em, width: 100%, stroke: (bottom: 0.5pt + ruled), inset: (bottom: 0.3em),
  serif(1.3em, accent, words),
)

#let footer(left-side) = context grid(
  columns: (1fr, auto), column-gutter: 5mm, align: horizon,
  layout(room => fit(room.width, 8mm, text(7.5pt, faded, left-side))),
  serif(8pt)[#data.title #h(2mm) #counter(page).display()],
)
