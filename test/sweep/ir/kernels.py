"""Launch bounds in both spellings, and the limits on sizes."""

from collections.abc import Iterator

from case import Case, annotated, keep, kernel, pointer

# What LLVM must write for a cluster attribute to have kept its meaning.
DIRECTIVES = {
    "cluster_dim": ".explicitcluster",
    "maxclusterrank": ".maxclusterrank",
}
BOUNDS = [
    *[{key: [value]} for key in ("maxntid", "reqntid") for value in (0, 128, 1024)],
    *[{key: [value]} for key in ("maxnreg", "minctasm") for value in (0, 32, 1000)],
    *[{"maxclusterrank": [value]} for value in (0, 8, 64)],
    *[{"cluster_dim": value} for value in ([2], [2, 2, 2], [0, 0, 0], [2, 0, 1])],
    {"maxntid": [4096]},
    {"reqntid": [4, 4, 64]},
    {"maxntid": [128], "reqntid": [128]},
    {"maxntid": [128], "minctasm": [2], "maxnreg": [32]},
    {"cluster_dim": [2], "maxclusterrank": [8]},
    {"cluster_dim": [0], "maxclusterrank": [8]},
]


def with_entries(text: str, *entries: str) -> str:
    return annotated(text, *("ptr @.k, " + each for each in entries))


def bounded(bounds: dict[str, list]) -> Iterator[Case]:
    texts = {key: ",".join(map(str, values)) for key, values in bounds.items()}
    name = " ".join(f"{key}={text}" for key, text in texts.items())
    keeps = tuple(DIRECTIVES[key] for key in DIRECTIVES if key in bounds)
    if "blocksareclusters" in bounds:
        keeps = (".blocksareclusters",)
    attributes = " ".join(f'"nvvm.{key}"="{text}"' for key, text in texts.items())
    yield Case("attribute " + name, kernel(attributes=attributes), keeps=keeps)
    if "blocksareclusters" in bounds:
        return
    entries = ['!"kernel", i32 1']
    for key, values in bounds.items():
        axes = "xyz" if key.endswith(("ntid", "dim")) else [""]
        key += "_" * key.endswith("dim")
        entries += [f'!"{key}{a}", i32 {v}' for a, v in zip(axes, values, strict=False)]
    text = with_entries(kernel().replace("ptx_kernel ", ""), *entries)
    yield Case("annotation " + name, text, is_alone=True, keeps=keeps)


def attributes() -> Iterator[Case]:
    blocks = {"blocksareclusters": []}
    for bounds in [
        *BOUNDS,
        blocks,
        blocks | {"reqntid": [32], "cluster_dim": [2]},
        blocks | {"reqntid": [32], "cluster_dim": [0]},
    ]:
        yield from bounded(bounds)
    for how, line in {
        "read": "%v = load i32, ptr %r\n" + keep("i32", "%v"),
        "escaping": keep("ptr"),
        "unused": "",
    }.items():
        parameters = "ptr %io, ptr byval([4 x i32]) align 4 %r"
        text = with_entries(
            kernel(line, parameters=parameters), '!"grid_constant", !{i32 2}'
        )
        yield Case("annotation grid_constant " + how, text, is_alone=True)
        parameters = parameters.replace("%r", '"nvvm.grid_constant" %r')
        yield Case(
            "attribute grid_constant " + how, kernel(line, parameters=parameters)
        )
    text = with_entries("define i32 @.k() {\nret i32 1\n}", '!"kernel", i32 1')
    yield Case("annotation kernel with a result", text, is_alone=True)
    text = with_entries(
        "define void @.k(i32 %a, ...) {\nret void\n}", '!"kernel", i32 1'
    )
    yield Case("annotation kernel variadic", text, is_alone=True)
    short = {"triple": "nvptx-nvidia-cuda", "is_alone": True, "tries_release": True}
    yield Case("32-bit addresses", kernel(), **short)


def limits() -> Iterator[Case]:
    def around(*limits):
        return (limit + past for limit in limits for past in (0, 1))

    def array(name, size, space, linkage="internal"):
        return f"@.{name} = {linkage} addrspace({space}) global [{size} x i8] undef\n"

    for size in around(4352, 32764):
        text = kernel(parameters=f"ptr byval([{size} x i8]) %a")
        yield Case(f"limit of {size} parameter bytes", text)
    for size in around(4336):
        for second in ("i128", "ptr byval(i8) align 16", "<4 x float>"):
            text = kernel(parameters=f"ptr byval([{size} x i8]) %a, {second} %b")
            yield Case(f"limit of {size} parameter bytes and {second}", text)
    for size in around(4349):
        text = kernel(parameters=f"ptr byval([{size} x i8]) %a, i1 %b, i8 %c, i8 %d")
        yield Case(f"limit of {size} parameter bytes and three more", text)

    use = {name: keep(pointer(3), "@." + name) for name in "ab"}
    for size in around(49152, 65536, 98304, 101376, 102400, 167936, 232448):
        text = array("a", size, 3) + kernel(use["a"])
        yield Case(f"limit of {size} shared bytes", text, tries_release=True)
    callee = f"define void @.f(ptr %io) noinline {{\n{use['b']}\nret void\n}}\n"
    other = kernel(use["b"]).replace("@.k", "@.other")
    for size in around(24576):
        both = array("a", 24576, 3) + array("b", size, 3)
        for name, text in {
            "in a callee": callee + kernel(use["a"], "call void @.f(ptr %io)"),
            "in an indirect callee": callee
            + kernel(use["a"], keep("ptr", "@.f"), "call void %io(ptr %io)"),
            "in another kernel": other + kernel(use["a"]),
            "unused": kernel(use["a"]),
        }.items():
            name = f"limit of 24576 shared bytes and {size} {name}"
            yield Case(name, both + text, is_alone=True, tries_release=True)
    for size in around(32768):
        for linkage in ("", "internal"):
            text = array("a", 32768, 4, linkage) + array("b", size, 4, linkage)
            name = f"limit of 32768 and {size} {linkage} constant bytes"
            yield Case(name, text + kernel(keep(pointer(4), "@.a")), is_alone=True)


def cases() -> Iterator[Case]:
    yield from attributes()
    yield from limits()
