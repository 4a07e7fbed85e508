"""What the tools that make fonts and pictures share."""
