"""Teaching with gradviz: slides, the gallery of lessons, and presenter mode."""
