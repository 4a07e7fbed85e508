"""The sticker album, and the pictures of the daily stamps. See docs/developers/album.md."""
