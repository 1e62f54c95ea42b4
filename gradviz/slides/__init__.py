"""What a slide reads off the live run, and what it claims of it."""
