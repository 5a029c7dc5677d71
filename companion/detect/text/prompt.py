"""What the adapter is trained on and asked with. Each token costs time, so there is no question."""

OPENING = "<|im_start|>"
CLOSING = "<|im_end|>"
MAX_TOKENS = 32
# One token for each DataType, in its order, and then one for no type.
ANSWERS = (
    " name", " birthday", " address", " phone", " email", " profile", " contacts", " location",
    " photo", " voice", " payment", " social", " none",
)  # fmt: skip
