"""Formats that QLocale lacks. Each takes the language, so that a binding follows a switch."""

from datetime import date, timedelta

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Formats(QObject):
    @Slot(int, str, result=str)
    def daysAgo(self, days: int, language: str) -> str:
        # Imported late: Babel's data is slow to load, and the hub doesn't need it.
        from babel.dates import format_timedelta

        away = -timedelta(days=days)
        return format_timedelta(away, "day", threshold=1, add_direction=True, locale=language)

    @Slot(str, str, str, result=str)
    def day(self, iso_day: str, pattern: str, language: str) -> str:
        from babel.dates import format_date

        return format_date(date.fromisoformat(iso_day), pattern, f"{language}_IN")
