"""Finding, reviewing, filing and exporting notes."""
