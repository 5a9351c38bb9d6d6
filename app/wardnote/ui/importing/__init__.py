"""From audio files to notes, each under its own patient."""
