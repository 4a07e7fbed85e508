"""The games' rules and the Qt models over them. These are the app's insides, not an interface."""
