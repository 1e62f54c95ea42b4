"""Tables, from the user's files and from the package."""
