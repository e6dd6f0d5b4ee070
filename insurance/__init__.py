"""Pure rules and types. No database, no network and no LangGraph."""
