"""The largest inputs that gradviz takes."""

FILE_BYTES = 200_000_000
ROWS = 2_000_000
FEATURES = 2_000
# Rows times features, once polynomial terms are added.
CELLS = 100_000_000
CLASSES = 100
WEIGHTS = 10_000
KERNEL_ROWS = 20_000
# Rows times classifiers, under a kernel.
MULTIPLIERS = 200_000
LANDMARKS = 8
STEPS = 10_000_000
RACERS = 12
FORMULA_CHARACTERS = 500
FORMULA_BRACKETS = 50

# J and its curvature hold up to fourth powers of the data, which must stay within float64.
LARGEST_NUMBER = 1e50
SMALLEST_SPREAD = 1e-50
# Powers of the data are themselves at most squared.
LARGEST_POWER = 1e100
# Beyond this, J counts as undefined, so that differences of it cannot overflow.
LARGEST_COST = 1e250
# Where every row is saturated, J curves by less than this, and counts as level. One over it is still a float.
LEAST_CURVATURE = 1e-280
