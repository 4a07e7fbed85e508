"""Puts Ratna Mela together. These modules are the app's insides, not an interface."""

__version__ = "0.1.0"
