"""Describes the Python types to qmllint, from the classes themselves.

PySide's own tool reads the source text, and so misses inherited members, enums and records.
"""

import importlib
import inspect
import itertools
import json
import pkgutil
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import cast

from PySide6.QtCore import QByteArray, QMetaMethod, QMetaObject, QObject

import ratna_models
from ratna_models.qt.properties import EXPOSED, value_type

# A module may use the types of these; each of these, only of those before it.
_SHARED = ("QtQuick", "Ratna.Game", "Ratna.Shell", "Ratna.Together")
_PLAIN = {bool: "bool", int: "int", float: "double", str: "QString"}
# qmllint knows no members of a QVariantList.
_UNKNOWN = {"QVariantList": "QVariant"}


def write(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    modules: dict[str, list[type[QObject]]] = defaultdict(list)
    for module, kind in _registered():
        modules[module].append(kind)
    for module, kinds in modules.items():
        place = folder.joinpath(*module.split("."))
        place.mkdir(parents=True, exist_ok=True)
        components = "\n".join(_component(module, kind) for kind in kinds)
        (place / "types.qmltypes").write_text(
            f"import QtQuick.tooling 1.2\nModule {{\n{components}\n}}\n"
        )
        shared = itertools.takewhile(module.__ne__, _SHARED)
        needs = "".join(f"depends {each}\n" for each in shared)
        (place / "qmldir").write_text(f"module {module}\ntypeinfo types.qmltypes\n{needs}")


def _registered() -> Iterator[tuple[str, type[QObject]]]:
    for found in pkgutil.walk_packages(ratna_models.__path__, "ratna_models."):
        if found.name.endswith("_model"):
            importlib.import_module(found.name)
    for name, module in sorted(sys.modules.items()):
        if name.startswith("ratna_models.") and "QML_IMPORT_NAME" in vars(module):
            for kind in vars(module).values():
                if isinstance(kind, type) and issubclass(kind, QObject) and kind.__module__ == name:
                    yield module.QML_IMPORT_NAME, kind
    yield from EXPOSED.values()


def _component(module: str, kind: type[QObject]) -> str:
    meta = _meta_object(kind)
    exposed = next((each for each, (_, twin) in EXPOSED.items() if twin is kind), None)
    is_element = exposed is None
    # PySide keeps no note of this that Python can read.
    is_singleton = is_element and "@QmlSingleton" in inspect.getsource(kind)
    parts = []
    for index in range(meta.enumeratorOffset(), meta.enumeratorCount()):
        enum = meta.enumerator(index)
        keys = [enum.key(key) for key in range(enum.keyCount())]
        parts.append(_block("Enum", name=enum.name(), values=keys))
    for index in range(meta.propertyOffset(), meta.propertyCount()):
        parts.append(_property(kind, index))
    for index in range(meta.methodOffset(), meta.methodCount()):
        parts.append(_method(meta.method(index)))
    return _block(
        "Component",
        *parts,
        name=kind.__name__,
        accessSemantics="reference",
        prototype=meta.superClass().className(),
        exports=[f"{module}/{(exposed or kind).__name__} 1.0"],
        exportMetaObjectRevisions=[256],
        isSingleton=is_singleton,
        isCreatable=is_element and not is_singleton,
    )


def _property(owner: type[QObject], index: int) -> str:
    meta = _meta_object(owner).property(index)
    name = str(meta.name())
    annotation = getattr(vars(owner)[name], "annotation", None)
    kind, is_list = value_type(annotation) if annotation else (object, False)
    is_object = issubclass(kind, QObject) or (kind in EXPOSED and not issubclass(kind, Enum))
    plain = _PLAIN.get(int if issubclass(kind, Enum) else kind)
    if not (is_object or plain):
        plain, is_list = _UNKNOWN.get(str(meta.typeName()), str(meta.typeName())), False
    return _block(
        "Property",
        name=name,
        type=plain or (EXPOSED[kind][1] if kind in EXPOSED else kind).__name__,
        isPointer=is_object and not is_list,
        isList=is_list,
        isReadonly=not meta.isWritable(),
        notify=_text(meta.notifySignal().name()),
        isPropertyConstant=meta.isConstant(),
    )


def _method(meta: QMetaMethod) -> str:
    parameters = (
        _block("Parameter", name=_text(name) or f"a{place}", **_type(_text(kind)))
        for place, (name, kind) in enumerate(
            zip(meta.parameterNames(), meta.parameterTypes(), strict=True)
        )
    )
    is_signal = meta.methodType() == QMetaMethod.MethodType.Signal
    result = _type(str(meta.typeName() or "void"))
    return _block(
        "Signal" if is_signal else "Method", *parameters, name=_text(meta.name()), **result
    )


def _type(name: str) -> dict[str, object]:
    if name == "QList<int>":
        return {"type": "int", "isList": True}
    bare = "QVariant" if name == "PyObject" else _UNKNOWN.get(name, name)
    return {"type": bare.removesuffix("*"), "isPointer": name.endswith("*")}


def _block(tag: str, /, *children: str, **values: object) -> str:
    lines = (f"{key}: {json.dumps(value)}" for key, value in values.items() if value != "")
    return "\n".join((f"{tag} {{", *lines, *children, "}"))


def _meta_object(kind: type[QObject]) -> QMetaObject:
    return cast("QMetaObject", kind.staticMetaObject)  # type: ignore[attr-defined]


def _text(name: QByteArray) -> str:
    return bytes(name.data()).decode()
