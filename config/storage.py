"""Where `serve` keeps static files: hashed, so that they can be cached for ever, and compressed."""

from typing import Any

from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports between ES modules to their hashed names."""

    support_js_module_import_aggregation = True

    def create_compressor(self, **options: Any) -> Compressor:
        """Only gzip, even where Brotli is installed: it would leave `serve` tens of MB larger."""
        return Compressor(**options, use_brotli=False)  # type: ignore[no-untyped-call]
