"""Puts Ratna Mela together. These modules are the app's insides, not an interface."""

import builtins
from importlib import import_module

__version__ = "0.1.0"

# PySide replaces `import` with one that reads and keeps the source of every module, in search of
# `from __feature__`. We use none, and it would cost each start time and memory.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
