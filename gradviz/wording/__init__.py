"""Every sentence about a run, a table or a bad input, for the window and the command line alike."""
