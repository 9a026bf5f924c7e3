"""Sources that a user declares in the home's seeds/sources.csv: a table at an address."""
