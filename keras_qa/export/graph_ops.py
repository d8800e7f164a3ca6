"""The ops that a SavedModel contains."""

from pathlib import Path

from tensorflow.core.protobuf import saved_model_pb2

# Ops that need the exporting process, XLA or a GPU, or that would make answers random.
_UNSERVABLE = ("PyFunc", "Xla", "Cudnn", "Random")


def list_graph_ops(directory: str | Path) -> set[str]:
    """The ops of a SavedModel and of all its functions. XLA counts as `XlaMustCompile`."""
    model = saved_model_pb2.SavedModel.FromString(Path(directory, "saved_model.pb").read_bytes())
    graph = model.meta_graphs[0].graph_def
    functions = graph.library.function
    nodes = [*graph.node, *(node for function in functions for node in function.node_def)]
    ops = {node.op for node in nodes} - {function.signature.name for function in functions}
    if any(item.attr["_XlaMustCompile"].b for item in (*nodes, *functions)):
        ops.add("XlaMustCompile")
    return ops


def check_servable(directory: str | Path) -> None:
    refused = sorted(
        op for op in list_graph_ops(directory) if any(part in op for part in _UNSERVABLE)
    )
    if refused:
        raise ValueError(
            f"A stock TF Serving cannot run this model, or not repeatably: it uses {refused}. "
            "Build the reader from `keras.ops` and layers without cuDNN or recurrent dropout."
        )
