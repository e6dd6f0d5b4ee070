"""Runs an ONNX model on several inputs, each alone, but a layer at a time.

An int8 model scales its activations over a whole batch, so in a true batch one text would sway
another. Yet much of a short text's cost is in fetching the weights from memory. Here every input
goes through one layer while that layer's weights are still in the processor's cache.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

Tensors = Mapping[str, NDArray[Any]]

# The fields of onnx.proto that are needed, with their numbers and types. Protobuf carries the rest
# along unread. Importing the `onnx` package would add most of a second to a command.
_FIELDS: dict[str, dict[str, tuple[int, str | None]]] = {
    "Model": {"graph": (7, "Graph")},
    "Graph": {
        "node": (1, "Node"),
        "name": (2, None),
        "initializer": (5, "Tensor"),
        "input": (11, "Value"),
        "output": (12, "Value"),
        "value_info": (13, "Value"),
    },
    "Node": {"input": (1, None), "output": (2, None)},
    "Tensor": {"name": (8, None)},
    "Value": {"name": (1, None)},
}


class Stages:
    """A model with one output, cut at the named tensors. Safe from any thread."""

    def __init__(self, file: Path, cuts: Sequence[str]) -> None:
        model = _model_type().FromString(file.read_bytes())
        whole = model.graph.pop()
        known = {value.name[0] for value in whole.input}
        self._stages = []
        for result in (*cuts, whole.output[0].name[0]):
            _extract(whole, known, result, stage := model.graph.add())
            needs = [value.name[0] for value in stage.input]
            self._stages.append((open_session(model.SerializeToString()), needs, result))
            model.graph.pop()
            known.add(result)

    def run(self, inputs: Sequence[Tensors]) -> list[NDArray[Any]]:
        """The output for each, just as the whole model would give it."""
        known = [dict(each) for each in inputs]
        for session, needs, result in self._stages:
            for each in known:
                (each[result],) = session.run([result], {name: each[name] for name in needs})
        return [each[result] for each in known]


def open_session(model: Path | bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read once, on import
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each call runs on its caller's thread, so there is no pool to spin while idle.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would plan afresh for each length of text
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _extract(whole: Any, known: set[str], result: str, stage: Any) -> None:
    """Fill `stage` with what computes `result` from the tensors that are known."""
    needed, nodes = {result}, []
    for node in reversed(whole.node):  # a node always follows those that it needs
        if any(name in needed and name not in known for name in node.output):
            needed.update(node.input)
            nodes.append(node)
    values = {v.name[0]: v for v in (*whole.value_info, *whole.input, *whole.output)}
    stage.name.append(result)
    stage.node.extend(reversed(nodes))
    stage.initializer.extend(each for each in whole.initializer if each.name[0] in needed)
    stage.input.extend(values[name] for name in sorted(needed & known))
    stage.output.append(values[result])


def _model_type() -> Any:
    """Every field is a list. That is written just as one value is, so one rule serves for all."""
    from google.protobuf import descriptor_pb2, message_factory

    file, field = (
        descriptor_pb2.FileDescriptorProto(name="onnx"),
        descriptor_pb2.FieldDescriptorProto,
    )
    for message, fields in _FIELDS.items():
        described = file.message_type.add(name=message)
        for name, (number, kind) in fields.items():
            of = {"type_name": f".{kind}"} if kind else {"type": field.TYPE_STRING}
            described.field.add(name=name, number=number, label=field.LABEL_REPEATED, **of)
    return message_factory.GetMessages([file])["Model"]
