import inspect

SIMPLE = (type(None), bool, int, float, str)


def parameters(function):
    """A signature's parts without annotations. A default that is no plain value is `...`."""
    bare = [
        each.replace(annotation=each.empty, default=_default(each))
        for each in inspect.signature(function).parameters.values()
    ]
    text = str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "...")
    # A compiled method takes `self` only by position, and so does any caller.
    return text.replace("self, /", "self").split(", ") if text else []


def _default(parameter):
    value = parameter.default
    return value if value is parameter.empty or isinstance(value, SIMPLE) else ...
