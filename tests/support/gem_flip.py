"""Reading and pressing Gem Flip's board by its English accessible names."""

import re


def tile(cell):
    return re.compile(f"Row {cell // 5 + 1}, column {cell % 5 + 1}: .*")


def lit(robot):
    found = (re.fullmatch(r"Row (\d), column (\d): lit", name) for name in robot.names())
    return sorted((int(match[1]) - 1) * 5 + int(match[2]) - 1 for match in found if match)
