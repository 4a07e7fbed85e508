"""The first language, and switching language while the app runs."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from ratna_models.profiles.preferences import LANGUAGES


def negotiate(preferred: Sequence[str]) -> str:
    """The best of our languages for a list such as ["mr-IN", "hi-Deva-IN", "en-US"]."""
    # Imported late: only a first start needs it.
    from babel.core import negotiate_locale

    bare = [tag.replace("_", "-").split("-")[0].lower() for tag in preferred]
    return negotiate_locale(bare, LANGUAGES, sep="-", aliases={}) or LANGUAGES[0]


def system_language() -> str:
    return negotiate(QLocale.system().uiLanguages())


class Translator(QTranslator):
    """While it lives, it translates the whole app."""

    def use(self, language: str) -> None:
        QCoreApplication.removeTranslator(self)
        self.load(f":/translations/ratna_mela_{language}.qm")
        QCoreApplication.installTranslator(self)
        QLocale.setDefault(QLocale(f"{language}_IN"))
