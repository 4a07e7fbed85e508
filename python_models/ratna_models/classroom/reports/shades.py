"""The colours of a printed report. They also differ in darkness, for a printer with only black."""

from ratna_models.classroom.reports.figures import Standing

# A fill, and the ink that is read on it.
OF_STANDING = {
    Standing.SECURE: ("#8fdca8", "#0b3a1e"),
    Standing.NEARLY: ("#fff0b3", "#4a3500"),
    Standing.NEEDS_HELP: ("#b3123c", "#ffffff"),
}
BLANK = "#f1eef7"
BAR = "#6a45d6"
