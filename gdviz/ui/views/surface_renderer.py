"""Renders the surface with OpenGL, off screen, into an image.

An OpenGL widget would put the whole window through OpenGL for good, and slow every other view.
"""

from collections.abc import Callable
from functools import cache
from string import Template

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QMatrix4x4, QOffscreenSurface, QOpenGLContext, QVector3D
from PySide6.QtOpenGL import (
    QOpenGLBuffer,
    QOpenGLFramebufferObject,
    QOpenGLFramebufferObjectFormat,
    QOpenGLShader,
    QOpenGLShaderProgram,
)
from PySide6.QtWidgets import QApplication

from gdviz.core.arrays import Array
from gdviz.core.contours import BANDS
from gdviz.locations import resource

GL_TRIANGLE_STRIP, GL_DEPTH_TEST, GL_FLOAT, GL_COLOUR_AND_DEPTH = 0x0005, 0x0B71, 0x1406, 0x4100
VERTEX_BYTES = 5 * 4
SAMPLES = 4


class Renderer:
    def __init__(
        self, context: QOpenGLContext, screen: QOffscreenSurface, program: QOpenGLShaderProgram
    ) -> None:
        self._context, self._screen, self._program = context, screen, program
        self._vertices = QOpenGLBuffer()
        self._vertices.create()
        self._targets: dict[bool, QOpenGLFramebufferObject] = {}

    def render(
        self, grid: Array, view: Array, size: QSize, shades: list[QColor], ink: QColor, smooth: bool
    ) -> Callable[[], QImage]:
        """`grid` has a place in the box, a band and a light for each vertex; `view` maps the box to −1…1.

        The driver works on by itself until the picture is fetched, with the function that is returned.
        """
        self._context.makeCurrent(self._screen)
        if smooth not in self._targets or self._targets[smooth].size() != size:
            form = QOpenGLFramebufferObjectFormat()
            form.setSamples(SAMPLES * smooth)
            form.setAttachment(QOpenGLFramebufferObject.Attachment.Depth)
            self._targets[smooth] = QOpenGLFramebufferObject(size, form)
        strip, program, gl = _strip(grid), self._program, self._context.functions()
        self._targets[smooth].bind()
        self._vertices.bind()
        self._vertices.allocate(strip, len(strip))
        program.bind()
        for name, offset, count in (("place", 0, 3), ("look", 12, 2)):
            program.enableAttributeArray(location := program.attributeLocation(name))
            program.setAttributeBuffer(location, GL_FLOAT, offset, count, VERTEX_BYTES)
        program.setUniformValue(program.uniformLocation("view"), QMatrix4x4(view.ravel().tolist()))
        for name, colour in (("ink", ink), *((f"shades[{n}]", shade) for n, shade in enumerate(shades))):
            channels = QVector3D(colour.redF(), colour.greenF(), colour.blueF())
            program.setUniformValue(program.uniformLocation(name), channels)
        gl.glViewport(0, 0, size.width(), size.height())
        gl.glEnable(GL_DEPTH_TEST)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(GL_COLOUR_AND_DEPTH)
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, len(strip) // VERTEX_BYTES)
        gl.glFlush()
        return self._targets[smooth].toImage

    def warm_up(self, side: int, smooth: bool) -> None:
        """A driver may compile the shaders only at their first use, and again for a larger picture."""
        corners = np.array([[(x, y, 0, 0, 0) for x in (-1, 1)] for y in (-1, 1)], dtype=np.float64)
        self.render(corners, np.eye(4), QSize(side, side), [QColor()] * BANDS, QColor(), smooth)()


def _strip(grid: Array) -> bytes:
    """Each pair of rows as one strip. Repeated vertices join the strips with triangles of no area."""
    pairs = np.stack([grid[:-1], grid[1:]], axis=2).reshape(len(grid) - 1, -1, grid.shape[-1])
    return np.concatenate([pairs[:, :1], pairs, pairs[:, -1:]], axis=1).astype(np.float32).tobytes()


@cache
def renderer() -> Renderer | None:
    """None where there is no OpenGL."""
    app = QApplication.instance()
    context, screen = QOpenGLContext(app), QOffscreenSurface(parent=app)
    if not context.create():
        return None
    screen.setFormat(context.format())
    screen.create()
    if not context.makeCurrent(screen):
        return None
    program, kind = QOpenGLShaderProgram(context), QOpenGLShader.ShaderTypeBit
    for stage, name in ((kind.Vertex, "surface.vert"), (kind.Fragment, "surface.frag")):
        source = Template(resource("shaders", name).read_text()).substitute(bands=BANDS)
        if not program.addShaderFromSourceCode(stage, source):
            return None
    return Renderer(context, screen, program) if program.link() else None
