"""Every row of one database into another, through Django's serialisation, a batch at a time."""

from itertools import islice

from django.apps import apps
from django.core import serializers
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper

_BATCH = 1000


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    """Replace all that the target holds, in one transaction, and say how many rows came.

    Both must be up to date. `dumpdata` and `loaddata` would round times to the millisecond, by
    which games are ordered, and save one row at a time.
    """
    models = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    tables, style, total = [model._meta.db_table for model in models], no_style(), 0
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(style, tables):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source.alias).order_by("pk").iterator(_BATCH)
            fields = [field.name for field in model._meta.concrete_fields]
            while batch := list(islice(rows, _BATCH)):
                plain = serializers.serialize("python", batch, fields=fields)
                copies = [
                    one.object
                    for one in serializers.deserialize("python", plain, using=target.alias)
                ]
                total += len(model._base_manager.using(target.alias).bulk_create(copies))
        # Or the next new row would take an id that a copied one has.
        for statement in target.ops.sequence_reset_sql(style, models):
            cursor.execute(statement)
    return total
