"""The four linked views. Each draws a Moment, and none knows of another."""
