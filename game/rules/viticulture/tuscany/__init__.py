"""What only Tuscany has: its board, its map, its special workers and its structure cards."""
