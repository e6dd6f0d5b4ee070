"""The files that come with a claim: loading, opening and classing them."""
