"""A second, small workflow on the same parts. docs/reimbursement.md walks through it."""
