"""What each agent may touch: the permission table and the tools."""
