"""What is true about a claim: settings, the database and the case store."""
