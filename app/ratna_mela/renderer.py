"""Choosing how to draw. This must happen before the first window: Qt aborts without OpenGL."""

import os
import re
import sys
from dataclasses import dataclass

from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

from ratna_mela import qt_messages

_GL_RENDERER = 0x1F01
# OpenGL 2.1 gives a context, but can't compile Qt Quick 3D's shaders.
_OLDEST_OPENGL = (3, 0)


class NoGpuError(Exception):
    pass


@dataclass(frozen=True)
class Renderer:
    software: bool
    detail: str

    @property
    def accelerated(self) -> bool:
        """Whether a real GPU draws, and not the processor in its place."""
        return not self.software and not re.search("llvmpipe|softpipe|SwiftShader", self.detail)

    def __str__(self) -> str:
        return f"{'software' if self.software else 'gpu'} ({self.detail})"


def choose(wish: str) -> Renderer:
    renderer = Renderer(True, "as asked") if wish == "software" else _probe()
    if renderer.software:
        if wish == "gpu":
            raise NoGpuError(f"--renderer gpu can't be used: {renderer.detail}")
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
    elif not renderer.accelerated:
        _spare_the_processor()
    return renderer


def _spare_the_processor() -> None:
    """A render thread, a depth buffer and letters drawn by shader pay only on a GPU."""
    os.environ.setdefault("QSG_RENDER_LOOP", "basic")
    os.environ.setdefault("QT_QPA_UPDATE_IDLE_TIME", "0")
    os.environ.setdefault("QSG_NO_DEPTH_BUFFER", "1")
    # The two share their memory. Without a stencil, an item that clips can't be rotated.
    os.environ.setdefault("QSG_NO_STENCIL_BUFFER", "1")
    os.environ.setdefault("QSG_ATLAS_WIDTH", "1024")
    os.environ.setdefault("QSG_ATLAS_HEIGHT", "1024")
    QQuickWindow.setTextRenderType(QQuickWindow.TextRenderType.NativeTextRendering)


def _probe() -> Renderer:
    if QGuiApplication.platformName() in ("offscreen", "minimal", "vnc", "linuxfb"):
        return Renderer(True, f"the {QGuiApplication.platformName()} platform has no OpenGL")
    if sys.platform in ("win32", "darwin"):
        return Renderer(False, "Direct3D" if sys.platform == "win32" else "Metal")
    # A failed probe is an answer, so Qt's warnings about it would only alarm.
    with qt_messages.intercepted(qt_messages.everything):
        return _probe_opengl()


def _probe_opengl() -> Renderer:
    context, surface = QOpenGLContext(), QOffscreenSurface()
    if not context.create():
        return Renderer(True, "no OpenGL")
    surface.create()
    if not context.makeCurrent(surface):
        return Renderer(True, "OpenGL doesn't start")
    version = (context.format().majorVersion(), context.format().minorVersion())
    detail = f"OpenGL {version[0]}.{version[1]}, {context.functions().glGetString(_GL_RENDERER)}"
    context.doneCurrent()
    too_old = version < _OLDEST_OPENGL
    return Renderer(too_old, f"too old: {detail}" if too_old else detail)
