"""What Tuscany’s modules add to the table."""
