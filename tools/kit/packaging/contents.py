"""What the folder holds, beyond the imports that PyInstaller finds by itself."""

from kit import ROOT

# Kept whether or not the app's sources name them.
MODULES = [
    "_cffi_backend",
    "PySide6.QtMultimedia",
    "PySide6.QtTextToSpeech",
    *(f"babel.{name}" for name in ("dates", "lists", "numbers", "units")),
    *(f"ijson.backends.{name}" for name in ("_yajl2", "yajl2_c", "python")),
]
QML_MODULES = [
    "QtQuick.Dialogs",
    # A FileDialog that Qt draws itself takes the system's default style, which no import names.
    *(f"QtQuick.Controls.{style}" for style in ("Basic", "Fusion", "Windows", "macOS")),
]
# PyInstaller's hooks and optional imports would bring these in.
UNUSED_MODULES = ["PySide6.QtMultimediaWidgets", "PySide6.QtWidgets", "setuptools", "tkinter"]
# The standard library's optional parts, each with a library behind it that would need its notice.
UNUSED_MODULES += ["ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma"]

# Qt's plugins by folder, as patterns over the names of all three systems.
PLUGINS = {
    "iconengines": "svg",
    "imageformats": "svg",
    # The app decodes its own sounds, so FFmpeg isn't needed.
    "multimedia": "windows|darwin",
    "platforminputcontexts": "compose|ibus",
    "platforms": "xcb|wayland|windows|cocoa|offscreen",
    "platformthemes": "gtk3|xdgdesktopportal",
    "texttospeech": "speechd|sapi|winrt|darwin",
    "wayland-decoration-client": ".",
    "wayland-graphics-integration-client": "wayland-egl",
    "wayland-shell-integration": "xdg-shell",
    "xcbglintegrations": ".",
}
LOCALES = r"root|(en|hi)(_\w+)?"

# Every Linux desktop has these, and they must match its drivers, settings and services.
# An older libstdc++ in the folder, for one, would stop a newer Mesa from loading.
LINUX_DESKTOP_LIBRARIES = (
    r"lib(stdc\+\+|gcc_s|z|X11|X11-xcb|wayland-\w+|fontconfig|freetype|harfbuzz|dbus-1|pulse|speechd"
    r"|(glib|gobject|gio|gthread|gdk_pixbuf)-2\.0|g[dt]k-3|pango.*|cairo.*|atk-1\.0)\.so.*"
)
# Windows 10 has these itself. Wine's stand-ins for the last two must never ship.
WINDOWS_LIBRARIES = r"(?i)(.*/)?(ucrtbase|api-ms-win-.*|icu(uc|dt)\d*|mscms)\.dll"


def app_modules() -> list[str]:
    """All of them, since the games are imported by name."""
    return sorted(
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        for package in (ROOT / "app" / "ratna_mela", ROOT / "python_models" / "ratna_models")
        for path in package.rglob("*.py")
        if path.stem != "__main__"
    )


def game_content() -> list[tuple[str, str]]:
    """Each file, and its folder in the package."""
    models = ROOT / "python_models"
    files = sorted([*models.rglob("*.toml"), *models.rglob("level_counts.json")])
    return [(str(path), str(path.parent.relative_to(models))) for path in files]
