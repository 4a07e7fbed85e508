"""Carrying progress between computers."""
