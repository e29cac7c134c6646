"""A figure as the bytes of a PNG, SVG, PDF or GIF file."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSizeF
from PySide6.QtGui import QFontInfo, QGuiApplication, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
lazy from PIL import Image

from gdviz.core.pace import auto_speed
from gdviz.core.progress import Progress, unwatched
from gdviz.ui.filing.figure import Figure
lazy from gdviz.ui.filing.palette import Palette, Pixels

PNG_SCALE = 2
FRAME_MS, FIRST_PAUSE_MS, LAST_PAUSE_MS = 80, 400, 2500


class _WatchedFile(io.BytesIO):
    """Pillow writes as it encodes, which gives the window its chances to breathe."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def write(self, part: Any) -> int:
        self._progress(None)
        return super().write(part)


def png(figure: Figure, progress: Progress) -> bytes:
    figure.prepare(progress)
    image, file = figure.image(PNG_SCALE, progress), _WatchedFile(progress)
    picture = Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX")
    # Slides and documents then place it at its natural size.
    picture.save(file, "PNG", dpi=(PNG_SCALE * _dots_per_inch(),) * 2)
    return file.getvalue()


def svg(figure: Figure, progress: Progress) -> bytes:
    figure.prepare(progress)
    drawing, buffer = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11), _buffer()
    drawing.setOutputDevice(buffer)
    drawing.setResolution(_dots_per_inch())
    drawing.setSize(figure.size)
    drawing.setViewBox(QRect(0, 0, figure.size.width(), figure.size.height()))
    drawing.setTitle("gdviz")
    with QPainter(drawing) as painter:
        figure.paint(painter, progress)
    # The name that Qt asked for may mean nothing to a viewer, which would then fall back on a serif.
    font = QGuiApplication.font()
    asked = f'font-family="{font.family()}"'
    found = f"font-family=\"'{QFontInfo(font).family()}', sans-serif\""
    return _with_whole_lines(_bytes_of(buffer).decode().replace(asked, found)).encode()


def _with_whole_lines(drawing: str) -> str:
    """Qt places each run of Latin or Greek by itself, so they collide where a viewer's type is wider."""
    run_on = re.compile(
        r'(?P<first><text (?P<ink>[^>]*) x="(?P<x>[^"]*)"(?P<rest> y=[^>]*font-size="(?P<size>[^"]*)"[^>]*)>'
        r'(?P<words>[^<]*))</text>\n<text (?P=ink) x="(?P<next_x>[^"]*)"(?P=rest)>'
    )

    def join(pair: re.Match[str]) -> str:
        adjoins = (
            0 <= float(pair["next_x"]) - float(pair["x"]) <= (len(pair["words"]) + 1) * float(pair["size"])
        )
        return pair["first"] if adjoins else pair[0]

    while (joined := run_on.sub(join, drawing)) != drawing:
        drawing = joined
    return drawing


def pdf(figure: Figure, progress: Progress) -> bytes:
    figure.prepare(progress)
    writer = QPdfWriter(buffer := _buffer())
    writer.setCreator("gdviz")
    writer.setTitle(figure.look.title)
    writer.setResolution(_dots_per_inch())
    inches = QSizeF(figure.size) / _dots_per_inch()
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        figure.paint(painter, progress)
    return _bytes_of(buffer)


def gif(figure: Figure, progress: Progress) -> bytes:
    """From step 0 to the figure's step, at the pace of Play."""
    progress(0)

    def frame(step: int) -> Pixels:
        figure.playback.go_to(step)
        figure.prepare(lambda _: progress(None))
        image = figure.image(1, unwatched)
        return np.frombuffer(image.constBits(), dtype=np.uint32).reshape(image.height(), -1) & np.uint32(
            0xFFFFFF
        )

    shown_for = _milliseconds_by_step(figure.playback.step)
    steps = list(shown_for)
    some = []
    for step in (0, steps[len(steps) // 8], steps[-1]):
        some.append(frame(step))
        progress(0)
    palette = Palette(np.vstack(some))
    progress(0)

    def frames() -> Iterator[Image.Image]:
        for done, step in enumerate(steps):
            pixels = frame(step)
            progress(done / len(steps))
            yield palette.image(pixels)
            progress(done / len(steps))

    film, file = frames(), io.BytesIO()
    next(film).save(
        file,
        "GIF",
        save_all=True,
        append_images=film,
        duration=list(shown_for.values()),
        loop=0,
        palette=palette.table,
        optimize=True,
    )
    return file.getvalue()


FORMATS: dict[str, Callable[[Figure, Progress], bytes]] = {".png": png, ".svg": svg, ".pdf": pdf, ".gif": gif}
VECTOR = (".svg", ".pdf")


def _milliseconds_by_step(last: int) -> dict[int, int]:
    """Every frame is a true step, so a slide that is paused agrees with its numbers."""
    position, shown_for = 0.0, Counter({0: FIRST_PAUSE_MS})
    while position < last:
        shown_for[int(position)] += FRAME_MS
        position += auto_speed(position, last, chasing=False) * FRAME_MS / 1000
    return {**shown_for, last: LAST_PAUSE_MS}


def _dots_per_inch() -> int:
    """Text was measured at the screen's, and only then has the same size on paper."""
    return round(QGuiApplication.primaryScreen().logicalDotsPerInch())


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _bytes_of(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())
