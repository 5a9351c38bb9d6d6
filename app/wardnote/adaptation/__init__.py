"""Fine-tuning a recogniser on a ward's own speech."""
