#import "style.typ": *

#set document(title: say("document", scenario: data.scenario.name), keywords: "Counterblow handouts", date: none)
#set page(
  width: paper.width * 1mm, height: paper.height * 1mm,
  margin: (rest: paper.margin * 1mm, bottom: paper.foot * 1mm),
  footer: footer(data.scenario.name + " · " + data.rules.name), footer-descent: 3mm,
)
#set text(9.5pt, ink, font: "Source Sans Pro", lang: data.language)
#set par(leading: 0.5em, spacing: 0.8em)
// A word too long for its line may break anywhere.
#show regex("[^\s]{22,}"): word => word.text.clusters().map(box).join()

#for part in ("briefing", "rules", "odds", "cards", "figures", "board") {
  pagebreak(weak: true)
  include part + ".typ"
}
