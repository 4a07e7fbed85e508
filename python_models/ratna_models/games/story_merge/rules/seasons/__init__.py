"""Mira's seasons: designed gardens, with orders to fill in a number of moves."""
