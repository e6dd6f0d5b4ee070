"""The regulatory time limits on a claim, worked out from what happened and when."""
