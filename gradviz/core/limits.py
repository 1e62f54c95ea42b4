"""The largest inputs that gradviz takes."""

FILE_BYTES = 200_000_000
ROWS = 2_000_000
FEATURES = 2_000
CLASSES = 100
STEPS = 10_000_000
RACERS = 12
FORMULA_CHARACTERS = 500
FORMULA_BRACKETS = 50

# J and its curvature hold up to fourth powers of the data, which must stay within float64.
LARGEST_NUMBER = 1e50
SMALLEST_SPREAD = 1e-50
