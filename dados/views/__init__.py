"""The pages and actions of Dados."""
