"""Breaking the running product on purpose, and checking that nothing was lost or done twice."""
