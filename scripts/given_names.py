#!/usr/bin/env python3
"""Regenerates grounding/internal/nameindex/given_names.txt. NOTICE credits the source.

    pip install nicknames==1.0.1
    python3 scripts/given_names.py

The source serves genealogy, and so pairs names that are two people's today (Jane and Jean). A nickname counts as
usual only if it is plainly cut from the name, or is listed here. Any other is marked "?", and is only offered.
"""
import pathlib
import re

import nicknames

OUT = pathlib.Path(__file__).resolve().parent.parent / "grounding/internal/nameindex/given_names.txt"

IRREGULAR = """abigail:abby abraham:abe alexander:sandy,sasha alexandra:sandy,sasha alejandro:alex amanda:mandy andrew:drew
ann:annie anna:annie anne:annie anthony:tony antonio:tony barbara:babs,barb
catherine:kate,katie,kathy,cathy,kitty charles:chuck,charlie,chas cynthia:cindy deborah:debbie dorothy:dot,dottie,dolly edward:ted,teddy,ned,eddie
eleanor:ellie,nora,nell elizabeth:betty,betsy,bess,libby,lizzie,liz francis:frank francisco:paco,pancho,frank
gerald:jerry gerard:jerry guillermo:memo harold:hal,harry henry:hank,harry,hal jacob:jake jacqueline:jackie
isabella:bella james:jim,jimmy,jimmie,jamie leonard:len natalie:nat oliver:ollie olivia:liv
jerome:jerry jesus:chuy john:jack,johnny,johnnie jose:pepe joseph:joe,joey katherine:kate,katie,kitty kathleen:kate,katie
kathryn:kate,katie lawrence:larry laurence:larry margaret:peggy,peg,meg,maggie,madge,marge mary:molly,polly michael:mike,mick,mickey,mikey
nicholas:nick,nicky nicolas:nick nicole:nikki patricia:trish,patty,patsy patrick:paddy rebecca:becky richard:dick,rick,ricky
robert:bob,bobby sarah:sally stephen:steve susan:sue,susie,suzy suzanne:sue terence:terry terrence:terry theodore:ted,teddy
theresa:terry,tess thomas:tom,tommy victoria:vicky,tori virginia:ginny walter:wally william:bill,billy zachary:zack"""


def is_cut_from(nickname, name):
    """Dan, Danny, Dave and Beth are. Julie is not cut from Julia, and Nathan is a name of its own beside Jonathan."""
    stem = re.sub(r"(.)\1$", r"\1", re.sub(r"(ie|y|i|e)$", "", nickname))
    if stem != nickname and len(stem) >= 3 and name.startswith(stem):
        return len(name) > len(stem) + 1 or name == stem and nickname[-1] == "y"
    return len(name) >= len(nickname) + 2 and (name.startswith(nickname) and len(nickname) <= 5 or name.endswith(nickname) and len(nickname) <= 4)


def is_feminine_of(name, other):
    return re.fullmatch(re.escape(other) + "(a|e|ia|le|la|ne|na|ina|ine|ette|etta)", name) or name == other[:-2] + "ra"


def main():
    known = {name: set(nicks) for name, nicks in nicknames.NickNamer().nickname_lookup.items()}
    irregular = {name: set(nicks.split(",")) for name, nicks in (pair.split(":") for pair in IRREGULAR.split())}
    lines = ['# Made by scripts/given_names.py; NOTICE credits the source. A line holds a name, then its nicknames. "?" marks a remote one.']
    for name in sorted(known.keys() | irregular.keys()):
        usual = irregular.get(name, set()) | {n for n in known.get(name, ()) if is_cut_from(n, name) and not is_feminine_of(name, n)}
        nicks = [n if n in usual else n + "?" for n in sorted(known.get(name, set()) | usual) if n.isalpha()]
        if name.isalpha() and nicks:
            lines.append(" ".join([name, *nicks]))
    OUT.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
