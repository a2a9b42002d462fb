"""Static files are served hashed, so that they can be cached for ever, and compressed."""

from typing import Any

from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(StaticFilesConfig):
    """Leaves out the builds of htmx that no page loads."""

    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "htmax*", "htmx-4*", "htmx-2.js", "ext"]


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports between ES modules to their hashed names."""

    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        """The plain name until the files are collected, so that a shell can render pages."""
        return super().stored_name(name) if self.hashed_files else name

    def create_compressor(self, **options: Any) -> Compressor:
        """Only gzip, even where Brotli is installed: it would leave `serve` tens of MB larger."""
        return Compressor(**options, use_brotli=False)  # type: ignore[no-untyped-call]
