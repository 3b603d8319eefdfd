#import "style.typ": *

#let side = 18.5mm
#let each-kind = 5

#let counter(kind) = box(width: side, height: side, inset: 1mm, fill: parchment, stroke: 0.6pt + ink, align(center + horizon, stack(
  spacing: 0.8mm, image("/" + kind.icon, width: 8.5mm), fitted-name(kind.name, side - 2mm, 4.6mm, 8pt),
  v(1.6mm), line(length: 8mm, stroke: 0.4pt + faded),
)))

#if data.counters != () { block(above: 7mm, breakable: data.counters.len() > 20, {
  title(phrases.the_counters, phrases.about_counters)
  grid(columns: (1fr, 1fr), row-gutter: 3mm, align: (left, right), ..data.counters.map(kind => box(stack(dir: ltr, ..(counter(kind),) * each-kind))))
}) }
