"""A simulation's charts, as bare SVG. The page's style sheet colours them, for light and dark."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pygal

from ...scenarios.simulation import Findings, Spread
from ..terminal import inert
from .histogram import Bin, bins_of, figure
from .simulation import Arm

MOST_LABELS = 13
MOST_SHARES = 4
"""Of a path that is not a number, so many of the commonest values are followed moon by moon."""

Series = Mapping[str, Sequence[float | None]]


class Chart(NamedTuple):
    caption: str
    legend: Sequence[str]
    svg: str


def distribution(arms: Sequence[Arm], path: str, bins: Sequence[Bin]) -> Chart:
    series = {arm.title: [_share(arm.findings.watch[path], each) for each in bins] for arm in arms}
    labels = [each.label for each in bins]
    chart = pygal.Bar(**_options(labels, _percent))
    return _drawn(chart, f"{path} at the end: share of runs", series)


def by_moon(arms: Sequence[Arm], path: str) -> Iterable[Chart]:
    """Nothing, unless some run outlasted the first moon."""
    longest = max(len(arm.findings.moons) for arm in arms)
    if longest < 2:
        return
    moons = {arm.title: _moons(arm.findings, path, longest) for arm in arms}
    spreads = [spread for each in moons.values() for spread in each]
    labels = [str(moon) for moon in range(1, longest + 1)]
    if any(spread.numbers for spread in spreads):
        chart = pygal.Line(**_options(labels, figure), x_title="Moon")
        yield _drawn(chart, f"{path}, moon by moon", _means(moons))
        return
    bins = bins_of(spreads)
    # Of two values, one's chart is the other's upside down.
    for each in bins[: 1 if len(bins) == 2 else MOST_SHARES]:
        series = {title: [_share(moon, each) for moon in own] for title, own in moons.items()}
        chart = pygal.Line(**_options(labels, _percent), x_title="Moon", range=(0, 100))
        yield _drawn(chart, f"{path} is {each.label}: share of runs, moon by moon", series)


def _moons(findings: Findings, path: str, count: int) -> list[Spread]:
    reached = [moon[path] for moon in findings.moons]
    return reached + [findings.watch[path]] * (count - len(reached))


def _means(moons: Mapping[str, Sequence[Spread]]) -> Series:
    """Variants are compared by their means. A scenario alone has room for its spread too."""
    means = {
        title: [mean.value if (mean := moon.mean) else None for moon in own]
        for title, own in moons.items()
    }
    if len(moons) > 1:
        return {f"{title} (mean)": values for title, values in means.items()}
    ((title, own),) = moons.items()
    return {"Mean": means[title]} | {
        f"{mark}th percentile": [moon.percentile(mark) if moon.numbers else None for moon in own]
        for mark in (5, 95)
    }


def _share(spread: Spread, each: Bin) -> float:
    return 100 * each.runs(spread) / spread.counts.total()


def _percent(value: float) -> str:
    return f"{figure(value)}%"


def _options(labels: Sequence[str], shown: Callable[[float], str]) -> dict[str, Any]:
    crowded = sum(map(len, labels[:MOST_LABELS])) > 44
    return {
        "width": 520,
        "height": 300,
        "margin": 12,
        "style": pygal.style.Style(
            label_font_size=13, major_label_font_size=13, title_font_size=13
        ),
        "css": [],
        "js": [],
        "show_legend": False,
        "x_labels": [inert(label) for label in labels],
        "x_labels_major_every": -(-len(labels) // MOST_LABELS),
        "show_minor_x_labels": False,
        "x_label_rotation": 35 if crowded else 0,
        "truncate_label": 20,
        "include_x_axis": True,
        "max_scale": 6,
        "dots_size": 3 if len(labels) <= 40 else 1,
        "value_formatter": shown,
    }


def _drawn(chart: Any, caption: str, series: Series) -> Chart:
    for values in series.values():
        chart.add("", values)
    svg = ElementTree.fromstring(chart.render())
    for parent in svg.iter():
        parent.tag = parent.tag.rpartition("}")[2]
        # These serve pygal's own scripts and styles, and hold a random id.
        parent[:] = [child for child in parent if not child.tag.endswith(("defs", "desc", "title"))]
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "role": "img", "aria-label": inert(caption)}
    return Chart(caption, list(series), ElementTree.tostring(svg, encoding="unicode"))
