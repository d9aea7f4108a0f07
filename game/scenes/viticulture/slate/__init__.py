"""The slate, which retells what the others did."""
