"""Writing to a user's folder without losing their work."""
