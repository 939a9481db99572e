# REQUIRES: ptxas
# RUN: %python %s
"""For every processor and each release, our verdict is that of its ptxas."""

from judges import Cache, dotted, find_ptxas, number_of
from product import ask
from verdicts import Verdicts

KERNEL = ".visible .entry k() { ret; }\n"
# We keep to the manual where ptxas takes an older version than it documents.
LENIENT = {"sm_70": "5.1", "sm_88": "7.3"}


def module(processor, version):
    return f".version {version}\n.target {processor}\n.address_size 64\n{KERNEL}"


judges = find_ptxas(Cache())
ours = Verdicts([{"ptx": module("sm_90", "8.0")}], [each.release for each in judges])
[case] = ours.cases
# Older versions have no .address_size.
versions = [each for each in ours.versions if dotted(each) >= (2, 3)]
cells = 0
for judge in judges:
    for processor in ours.processors:
        mask = case.fits[judge.release][processor]
        tried = ours.boundaries(mask, versions) if mask else [judge.max_version]
        for version in tried:
            fits = ours.fits(case, judge.release, processor, version)
            error = judge.assemble(module(processor, version), processor)
            cells += 1
            if not fits and not error and processor in LENIENT:
                assert dotted(LENIENT[processor]) <= dotted(version)
                assert dotted(version) < dotted(ours.versions_in(mask)[0])
            else:
                assert fits != bool(error), (judge.release, processor, version, error)

# Which PTX assembles for which GPU. A suffixed target may need a suffixed name.
for judge in judges[-1], next(each for each in judges if each.release == "12.9"):
    for gpu in (name for name in judge.gpu_names if name[-1].isdigit()):
        rows = ask("list", "processors", f"--cuda={judge.release}", f"--gpu={gpu}")
        listed = {row["name"] for row in rows["processors"]}
        names = [n for n in judge.gpu_names if number_of(n) == number_of(gpu)]
        for processor in judge.gpu_names:
            text = module(processor, judge.max_version)
            assembles = any(not judge.assemble(text, name) for name in names[-2:])
            cells += 1
            assert assembles == (processor in listed), (judge.release, processor, gpu)
print(cells, "cells agree")
