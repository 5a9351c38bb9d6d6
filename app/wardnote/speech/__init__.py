"""Speech recognition and its models."""
