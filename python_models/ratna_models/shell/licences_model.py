"""The licence texts that ship inside the app."""

import re

from PySide6.QtCore import QObject, QResource, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Licences(QObject):
    @Slot(str, result=str)
    def text(self, resource: str) -> str:
        """Each paragraph on one line, so that it wraps to any window."""
        whole = bytes(QResource(f":/{resource}").uncompressedData().data()).decode()
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", whole))
