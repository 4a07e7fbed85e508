"""The daily playing time that a parent can set for a child."""
