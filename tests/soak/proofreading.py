"""Reads a page for words that are cut short, stray from their box, lie over others, or were never translated."""

import re
from itertools import combinations

from game.ui.kit import lettering
from game.ui.kit.page import Page

#: Pixels by which two things may touch.
SLACK = 2
#: What is the same in every language: names, dice, keys, hexes, files, and what a file's keys and formulas say.
_NEVER_TRANSLATED = re.compile(
    r"\{\w+\}|Counterblow|English|Deutsch|Français|Qps|Letter|\b\d*d(\d+|F)\b|\S*[/\\_=]\S*|\S*\.[a-z]\S*"
    r"|\b(sum|highest|lowest|count)\(.*|\b(and|or|[ALR][BS])\b"  # Babel's own "and" is English in the pseudo-language
)


class Proofreader:
    def __init__(self, patch):
        #: By picture: its words, and the whole of which they are all that shows.
        self._lines, self._boxes = {}, {}
        line, paragraph, box = Page._line, Page.paragraph, Page.box

        def noted_line(page, text, at, size, colour, face, align, most):
            width = line(page, text, at, size, colour, face, align, most)
            is_cut = most is not None and not lettering.fits(text, face, page.px(size), page.px(most))
            self._lines[page.pictures[-1]] = text, text * is_cut
            return width

        def noted_paragraph(page, text, *args, **kwargs):
            first, height = len(page.pictures), paragraph(page, text, *args, **kwargs)
            whole = text if isinstance(text, str) else "".join(words for words, _colour in text)
            drawn = [each for each in page.pictures[first:] if each in self._lines]
            if _letters(whole) != _letters("".join(self._lines[each][0] for each in drawn)):
                self._lines[drawn[-1]] = self._lines[drawn[-1]][0], whole
            return height

        def noted_box(page, rect, style):
            box(page, rect, style)
            self._boxes[page.pictures[-1]] = page.rect(rect)

        patch.setattr(Page, "_line", noted_line)
        patch.setattr(Page, "paragraph", noted_paragraph)
        patch.setattr(Page, "box", noted_box)

    def misfits(self, page):
        boxes, seen = [], []
        for picture in page.pictures:
            if picture in self._boxes:
                boxes.append(box := self._boxes[picture])
                # A panel that opens over words hides them on purpose.
                for text, ink in seen:
                    if _overlap(ink, box) and box.height < 4 * ink.height and not box.contains(ink):
                        yield f"covered: {text}"
                seen = [(text, ink) for text, ink in seen if not _overlap(ink, box)]
            elif picture in self._lines and (ink := picture[0].get_bounding_rect(64).move(picture[1])):
                text, whole = self._lines[picture]
                seen.append((text, ink))
                if whole and not _is_in_a_tip(page, ink, whole):
                    yield f"cut: {whole}"
                around = (
                    box for box in reversed(boxes) if box.collidepoint(ink.center) and box.height > ink.height
                )
                home = next(around, page.rect(page.area))
                if ink.left < home.left - SLACK or ink.right > home.right + SLACK:
                    yield f"astray: {text}"
        for (text, ink), (other, its_ink) in combinations(seen, 2):
            if _overlap(ink, its_ink):
                yield f"overlap: {text} | {other}"

    def words(self, page):
        """With those of its tips, and without what is typed."""
        typed = {each.field.text for each in page.controls if each.field}
        lines = (self._lines[each][0] for each in page.pictures if each in self._lines)
        yield from (each for each in lines if each.replace("|", "") not in typed)
        for control in page.controls:
            yield from filter(None, (*(control.tip or ()), control.barred))


def bare_english(texts):
    for text in texts:
        if found := re.findall(r"[A-Za-z]{2,}", _NEVER_TRANSLATED.sub("", text)):
            yield f"English: {' '.join(found)[:80]} | {text[:80]}"


def english_phrases(texts):
    """For messages about faults, which quote a file's keys and ids one by one, and so have English words."""
    for text in texts:
        if found := re.findall(r"(?<!\S)[A-Za-z][a-z]+ [a-z]+\b", re.sub(r"\b(and|or)\b", "&", text)):
            yield f"English: {' '.join(found)[:80]} | {text[:80]}"


def _letters(text):
    return re.sub(r"[\s…]", "", text)


def _overlap(one, other):
    """An accent may reach the line above."""
    both = one.clip(other)
    return both.width > SLACK and both.height > min(one.height, other.height) / 4


def _is_in_a_tip(page, ink, whole):
    """Then it is a preview, and pointing at it shows the rest."""
    tips = (each.tip for each in page.controls if each.tip and each.rect.colliderect(ink))
    return any(_letters(whole) in _letters("".join(tip)) for tip in tips)
