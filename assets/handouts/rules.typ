#import "style.typ": *

#let turned = if data.rules.turned != () [ \ #say("house_rules", names: data.rules.turned.join(", "))]
#let head = title(phrases.the_rules, [#serif(11pt, ink, data.rules.name) #turned])
#let body(size) = {
  set text(size)
  set par(leading: 0.45em, spacing: 0.75em)
  for (name, terms) in data.rules.chapters {
    section(name)
    for each in terms { term(each) }
  }
}

// The largest type that keeps it to one sheet, allowing for the lines lost at the foot of each column.
#layout(room => {
  let (count, gutter) = (3, 5mm)
  let width = (room.width - (count - 1) * gutter) / count
  let height = room.height - measure(head, width: room.width).height - 16mm
  let sizes = range(40, 23, step: -1).map(quarters => quarters * 0.25pt)
  head
  columns(count, gutter: gutter, body(sizes.find(size => size == sizes.last() or measure(body(size), width: width).height < count * height)))
})
