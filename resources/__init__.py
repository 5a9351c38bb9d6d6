"""Icons, styles and samples."""
