"""What a viewer sees of Dados."""
