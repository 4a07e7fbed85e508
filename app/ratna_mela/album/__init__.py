"""Paints the stickers and the daily stamps, without shaders, so that both renderers show them."""
