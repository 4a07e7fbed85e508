"""The teacher's report, for the screen, as a PDF and as a CSV."""
