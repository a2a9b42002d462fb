"""What a viewer sees of Dados."""

from dados.sight.tables import Seat, SummarySight, TableSight, WinnerSight

__all__ = ["Seat", "SummarySight", "TableSight", "WinnerSight"]
