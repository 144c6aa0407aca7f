from typing import Any

config: dict[str, Any]
document: Any
window: Any
