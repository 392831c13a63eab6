"""Charts of one person's games."""

from collections.abc import Sequence

from ohhell_desktop.stats.careers import Career, HeadToHead
from ohhell_desktop.text.formats import format_date, format_percent
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.chart import value_axis
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, line_under, stroke, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled

_MOST_POINTS = 300


def rating_chart(career: Career, box: Box) -> Scene:
    """Draw the rating after each of two games or more, evenly spaced."""
    size, theme = scaled(12), current_theme()
    ratings = career.ratings[:: -max(1, len(career.ratings) // _MOST_POINTS)][::-1]
    graph, below = box.cut_top(box.h - size * 1.5)
    axis, scene = value_axis(graph, ratings, size, theme)
    plot = axis.plot.inset(size / 2)
    points = [
        (plot.x + plot.w * index / (len(ratings) - 1), axis.y(rating))
        for index, rating in enumerate(ratings)
    ]
    first, last = below._replace(x=plot.x, w=plot.w).columns(2)
    scene += [
        stroke(points, theme.green, 2),
        Shape(Box(*points[-1], 0, 0).square(8), theme.green, 4),
        text(first, format_date(career.played[0].night), size, theme.soft, align="left"),
        text(last, format_date(career.played[-1].night), size, theme.soft, align="right"),
    ]
    return scene


def size_chart(career: Career, box: Box) -> Scene:
    """A bar for each hand size: the share of bids made, and beneath it how many bids."""
    size, theme = scaled(12), current_theme()
    labels, box = box.cut_left(size * 3.6)
    sizes = sorted(career.by_size)
    box = box._replace(w=min(box.w, len(sizes) * size * 5))
    bars, below = box.cut_top(box.h - size * 3)
    scene: Scene = [line_under(bars, theme.edge)]
    for words, line in zip((tr("Cards"), tr("Bids")), below.cut_top(size * 1.5), strict=True):
        place = line._replace(x=labels.x, w=labels.w)
        scene.append(text(place, words, size, theme.soft, align="left", min_size=8))
    for cards, slot in zip(sizes, box.columns(len(sizes)), strict=True):
        share = career.by_size[cards]
        room, under = slot.cut_top(bars.h)
        above, bar = room.cut_top(room.h - (room.h - size * 1.5) * share.count / share.of)
        number, count = under.cut_top(size * 1.5)
        scene.append(Shape(bar.inset(slot.w * 0.18), theme.green, 2))
        if slot.w > size * 1.2:
            scene.append(text(number, str(cards), size, theme.ink, SEMIBOLD, min_size=8))
        if slot.w > size * 1.9:
            figure = above.cut_top(above.h - size * 1.5)[1].inset(1)
            scene.append(text(figure, format_percent(share.percent), size, theme.ink, min_size=8))
            scene.append(text(count.inset(1), str(share.of), size, theme.soft, min_size=8))
    return scene


def meetings_sentence(met: HeadToHead) -> str:
    """How often a person finished ahead of and behind a rival, in words."""
    return trn(
        "ahead {ahead}, behind {behind}, in {n} game",
        "ahead {ahead}, behind {behind}, in {n} games",
        met.games,
        ahead=met.ahead,
        behind=met.behind,
    )


def rivals_chart(rivals: Sequence[tuple[str, HeadToHead]], box: Box) -> Scene:
    """A line for each rival, filled as far as the share of games finished ahead of them."""
    size, theme, scene = scaled(13), current_theme(), Scene()
    height = box.h / max(1, len(rivals))
    for name, met in rivals:
        line, box = box.cut_top(height)
        who, rest = line.cut_left(line.w * 0.24)
        bar, words = rest.cut_left(rest.w * 0.33)
        bar = bar.inset(6, (bar.h - size * 0.8) / 2)
        scene += [
            text(who, name, size, theme.ink, SEMIBOLD, "left"),
            Shape(bar, theme.rule, 2),
            Shape(bar.cut_left(bar.w * met.ahead / met.games)[0], theme.green, 2),
            text(words, meetings_sentence(met), size, theme.soft, align="right", min_size=9),
        ]
    return scene
