"""`export`: a case for players, print shops, virtual tables and spreadsheets."""
