"""Costs that have no data: typed formulas in x and y, and the landscapes that gradviz bundles."""
