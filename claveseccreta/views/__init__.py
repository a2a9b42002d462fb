"""The pages and actions of Clave Secreta."""
