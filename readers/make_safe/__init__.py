"""A home that is open to the weather or unsafe, or a car that cannot be driven."""
