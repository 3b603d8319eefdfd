#import "style.typ": *

#let turned = if data.rules.turned != () [ \ #say("house_rules", names: data.rules.turned.join(", "))]
#let about = if data.rules.text != "" { block(below: 3.5mm, serif(10.5pt, weight: "regular", style: "italic", data.rules.text)) }
#let head = title(phrases.the_rules, [#serif(11pt, ink, data.rules.name) #turned]) + about
#let body(size) = {
  set text(size)
  set par(leading: 0.45em, spacing: 0.75em)
  for (name, terms) in data.rules.chapters {
    section(name)
    for each in terms { term(each) }
  }
}

// As few sheets as legible type needs, and then the largest type that they hold. Some lines are lost at the foot of each column.
#layout(room => {
  let (count, gutter, lost) = (3, 5mm, 16mm)
  let width = (room.width - (count - 1) * gutter) / count
  let heading = measure(head, width: room.width).height
  let sheets(size) = calc.ceil((measure(body(size), width: width).height / count + heading) / (room.height - lost))
  let sizes = range(38, 25, step: -1).map(quarters => quarters * 0.25pt)
  let fewest = sheets(sizes.last())
  head
  columns(count, gutter: gutter, body(sizes.find(size => sheets(size) == fewest)))
})
