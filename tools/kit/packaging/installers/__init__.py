"""One file for each system that installs the built folder with a double click."""
