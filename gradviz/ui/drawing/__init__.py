"""Painting that the panes share. All of it works in pixels, on any QPainter."""
