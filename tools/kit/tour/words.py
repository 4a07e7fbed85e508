"""Naming things in whichever language is on show."""

import re

from PySide6.QtCore import QCoreApplication


def said(context: str, source: str, *arguments: object) -> str:
    """A QML file's text, in the language now on show."""
    text = QCoreApplication.translate(context, source)
    for number, argument in enumerate(arguments, 1):
        text = text.replace(f"%{number}", str(argument))
    return text


def stall(title: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(title)}: .*")
