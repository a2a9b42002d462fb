"""What a viewer sees of Tres en raya."""
