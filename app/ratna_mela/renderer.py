"""Choosing how to draw. This must happen before the first window: Qt aborts without OpenGL."""

import os
import re
from dataclasses import dataclass

import shiboken6
from PySide6 import QtGui
from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext, QRhi, QRhiDriverInfo
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

from ratna_models.qt import messages

_GL_RENDERER = 0x1F01
# OpenGL 2.1 gives a context, but can't compile Qt Quick 3D's shaders.
_OLDEST_OPENGL = (3, 0)
# Before this, the pipelines of its lit materials fail. OpenGL ES has them from 3.0.
_OLDEST_LIT_OPENGL = (3, 2)
# Drivers in which the processor stands in for a GPU. Windows calls WARP a "Basic Render Driver".
_STAND_INS = re.compile("llvmpipe|softpipe|SwiftShader|Software Rasterizer|Microsoft Basic Render")


class NoGpuError(Exception):
    pass


@dataclass(frozen=True)
class Renderer:
    # Whether it is Qt's software renderer, which has no shaders and no 3D.
    software: bool
    detail: str = ""
    # Whether a real GPU draws, and not the processor in its place.
    accelerated: bool = False
    rich_lighting: bool = False

    def __str__(self) -> str:
        if self.software:
            return f"software ({self.detail})"
        return f"gpu ({self.detail})" + ("" if self.accelerated else ", done by the processor")


def choose(wish: str) -> Renderer:
    renderer = Renderer(True, "as asked") if wish == "software" else _probe()
    if renderer.software:
        if wish == "gpu":
            raise NoGpuError(f"--renderer gpu can't be used: {renderer.detail}")
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
    elif not renderer.accelerated:
        _spare_the_processor()
    return renderer


def of_opengl(device: str, version: tuple[int, int], *, embedded: bool) -> Renderer:
    detail = f"OpenGL{' ES' * embedded} {version[0]}.{version[1]}, {device}"
    if version < _OLDEST_OPENGL:
        return Renderer(True, f"too old: {detail}")
    real = not _STAND_INS.search(device)
    return Renderer(False, detail, real, real and (embedded or version >= _OLDEST_LIT_OPENGL))


def of_direct3d(device: str, *, on_processor: bool) -> Renderer:
    # With no display driver installed, WARP is not marked as software. Only its name tells.
    real = not (on_processor or _STAND_INS.search(device))
    return Renderer(False, f"Direct3D 11, {device}", real, real)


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
    if os.environ.get("QT_QUICK_BACKEND") == "software":
        return Renderer(True, "QT_QUICK_BACKEND says so")
    # A failed probe is an answer, so Qt's warnings about it would only alarm.
    with messages.intercepted(messages.everything):
        match QQuickWindow.graphicsApi():
            case QSGRendererInterface.GraphicsApi.OpenGL:
                return _probe_opengl()
            case QSGRendererInterface.GraphicsApi.Direct3D11:
                return _probe_direct3d()
            # Metal, which has no stand-in, or whatever QSG_RHI_BACKEND names.
            case other:
                return Renderer(False, other.name, accelerated=True, rich_lighting=True)


def _probe_opengl() -> Renderer:
    context, surface = QOpenGLContext(), QOffscreenSurface()
    if not context.create():
        return Renderer(True, "no OpenGL")
    surface.create()
    if not context.makeCurrent(surface):
        return Renderer(True, "OpenGL doesn't start")
    version = (context.format().majorVersion(), context.format().minorVersion())
    device = str(context.functions().glGetString(_GL_RENDERER))
    context.doneCurrent()
    return of_opengl(device, version, embedded=context.isOpenGLES())


def _probe_direct3d() -> Renderer:
    """Makes a device as Qt Quick will: on the GPU if it can, and otherwise on WARP."""
    # Only the Windows wheels have this class.
    parameters = getattr(QtGui, "QRhiD3D11InitParams")()  # noqa: B009
    for flags in (QRhi.Flag(0), QRhi.Flag.PreferSoftwareRenderer):
        if device := QRhi.create(QRhi.Implementation.D3D11, parameters, flags):
            driver = device.driverInfo()
            name = bytes(driver.deviceName.data()).decode()
            on_processor = QRhiDriverInfo.DeviceType(driver.deviceType).name == "CpuDevice"
            shiboken6.delete(device)
            return of_direct3d(name, on_processor=on_processor)
    return Renderer(True, "no Direct3D 11")
