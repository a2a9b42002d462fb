"""Recreo's tables as some version had them, which its migrations tell."""

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from config.hosting.databases import Migrations, applied, unknown


def models_at(migrations: Migrations) -> dict[str, type[Model]]:
    """Each table's model after these migrations, leaving out any that this Recreo lacks."""
    loader = MigrationLoader(None)
    state = loader.project_state(sorted(migrations & loader.graph.nodes.keys()))
    models = [*state.apps.get_models(include_auto_created=True)]
    models.append(MigrationRecorder.Migration)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def own_tables(database: BaseDatabaseWrapper) -> list[str]:
    """The tables of a database that are Recreo's, and not another program's."""
    had = applied(database)
    known = models_at(had)
    # What a newer Recreo or library has added can only be told by its name.
    newer = {app for app, _name in unknown(had)}
    prefixes = tuple(f"{app.label}_" for app in apps.get_app_configs() if app.label in newer)
    names = database.introspection.table_names()
    return [name for name in names if name in known or name.startswith(prefixes)]


def make_tables(database: BaseDatabaseWrapper, migrations: Migrations) -> None:
    """Leave a database with the tables of exactly these migrations, whatever rows they hold."""
    tables = own_tables(database)
    if applied(database) == migrations and set(tables) == models_at(migrations).keys():
        return  # and what an administrator has built on them stays
    if tables:
        with database.cursor() as cursor:
            # Without CASCADE, which would take another program's views and keys with them.
            cursor.execute(f"DROP TABLE {', '.join(map(database.ops.quote_name, tables))}")
    executor = MigrationExecutor(database)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, back) for step, back in whole if (step.app_label, step.name) in migrations]
    executor.migrate(sorted(migrations), plan)
