"""The pages and actions of Tres en raya."""
