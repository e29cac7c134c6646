"""The one reader of tables: `source` opens one, `columns` chooses x and y, and `points` reads them."""
