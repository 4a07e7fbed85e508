"""How Python values reach QML."""
