"""Looking back on a finished game: its frames, its moments, and where it turned."""
