"""The embedded reasoner's reading of text: classifiers that abstain, and a few extractors."""
