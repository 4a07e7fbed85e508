"""The linters and the other checks behind tools/check.py."""
