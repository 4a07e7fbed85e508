"""The models behind the hub, the profiles and the settings."""
