"""The first language, and switching language while the app runs."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtQml import QQmlEngine

from ratna_models.profiles.roster import LANGUAGES


def negotiate(preferred: Sequence[str]) -> str:
    """The best of our languages for a list such as ["mr-IN", "hi-Deva-IN", "en-US"]."""
    # Imported late: only a first start needs it.
    from babel.core import negotiate_locale

    bare = [tag.replace("_", "-").split("-")[0].lower() for tag in preferred]
    return negotiate_locale(bare, LANGUAGES, sep="-", aliases={}) or LANGUAGES[0]


def system_language() -> str:
    return negotiate(QLocale.system().uiLanguages())


class LanguageSwitch:
    def __init__(self, engine: QQmlEngine) -> None:
        self._engine = engine
        self._translator = QTranslator(engine)
        self._language = ""

    def use(self, language: str) -> None:
        if language == self._language:
            return
        self._language = language
        QCoreApplication.removeTranslator(self._translator)
        self._translator.load(f":/translations/ratna_mela_{language}.qm")
        QCoreApplication.installTranslator(self._translator)
        QLocale.setDefault(QLocale(f"{language}_IN"))
        self._engine.setUiLanguage(language)
        self._engine.retranslate()
