"""The guard on machine edits, and the marks on what deserves a listen."""
