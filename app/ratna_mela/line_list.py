"""The `lines` command: every recorded line, as CSV. Its columns are part of the interface."""

import csv
import io

from ratna_models.audio import lines

COLUMNS = ("id", "words")


def as_csv(language: str) -> str:
    out = io.StringIO()
    table = csv.writer(out, lineterminator="\n")
    table.writerow(COLUMNS)
    table.writerows((line_id, line.words) for line_id, line in lines.script(language).items())
    return out.getvalue()
