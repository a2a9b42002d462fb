"""What a viewer sees of Clave Secreta."""
