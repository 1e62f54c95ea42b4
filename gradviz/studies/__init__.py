"""What is learnt from many runs at once, or from one step row by row."""
