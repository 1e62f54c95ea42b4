"""Pictures and films of a scene, drawn off the screen."""
