"""The guard: each download is compared with the rows in use, and what is in doubt is not ranked."""
