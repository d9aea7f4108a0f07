"""The parts of the finale, which `scenes.results` puts together, and its review of missed questions."""
